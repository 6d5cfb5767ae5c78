//! The worker, which analyses and imports off the page's thread.

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(target_arch = "wasm32")]
#[wasm_split_helpers::wasm_split(importer, fallible)]
fn importer() -> Result<&'static kairos::platform::importing::Importer, wasm_split_helpers::SplitLoaderError> {
    Ok(&kairos::platform::importing::IMPORTER)
}

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        console_error_panic_hook::set_once();
        kairos::i18n::complete();
        kairos::platform::workers::serve_with(|| Box::pin(async { importer().await.ok() }));
    }
}
