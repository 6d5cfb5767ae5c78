//! The worker, which analyses and imports off the page's thread.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        console_error_panic_hook::set_once();
        kairos::i18n::complete();
        kairos::platform::workers::serve();
    }
}
