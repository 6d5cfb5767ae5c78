//! The page.

/// Where the second download begins. In the library, it would bring the whole page into the worker too.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(target_arch = "wasm32")]
#[wasm_split_helpers::wasm_split(rest, fallible)]
fn rest() -> Result<&'static kairos::ui::Rest, wasm_split_helpers::SplitLoaderError> {
    Ok(&kairos::ui::REST)
}

#[cfg(target_arch = "wasm32")]
#[wasm_split_helpers::wasm_split(screens, fallible)]
fn screens() -> Result<&'static kairos::ui::screens::Screens, wasm_split_helpers::SplitLoaderError> {
    Ok(&kairos::ui::screens::SCREENS)
}

#[cfg(target_arch = "wasm32")]
#[wasm_split_helpers::wasm_split(tex, fallible)]
fn typesetter() -> Result<&'static kairos::ui::formulas::Typesetter, wasm_split_helpers::SplitLoaderError> {
    Ok(&kairos::ui::formulas::TYPESETTER)
}

#[cfg(target_arch = "wasm32")]
#[wasm_split_helpers::wasm_split(word, fallible)]
fn word_writer() -> Result<&'static kairos::ui::memo::paper::WordWriter, wasm_split_helpers::SplitLoaderError> {
    Ok(&kairos::ui::memo::paper::WORD_WRITER)
}

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        console_error_panic_hook::set_once();
        kairos::ui::screens::provide_screens(|| Box::pin(async { screens().await.ok() }));
        kairos::ui::formulas::provide_typesetter(|| Box::pin(async { typesetter().await.ok() }));
        kairos::ui::memo::paper::provide_word_writer(|| Box::pin(async { word_writer().await.ok() }));
        kairos::ui::start(|| Box::pin(async { rest().await.ok() }));
    }
}
