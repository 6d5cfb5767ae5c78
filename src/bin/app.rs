//! The page.

/// Where the second download begins. In the library, it would bring the whole page into the worker too.
#[cfg(target_arch = "wasm32")]
#[wasm_split_helpers::wasm_split(rest, fallible)]
fn rest() -> Result<&'static kairos::ui::Rest, wasm_split_helpers::SplitLoaderError> {
    Ok(&kairos::ui::REST)
}

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        console_error_panic_hook::set_once();
        kairos::ui::start(|| Box::pin(async { rest().await.ok() }));
    }
}
