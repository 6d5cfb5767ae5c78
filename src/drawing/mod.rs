//! What the renderer works out without a browser: colours, tiles and far-off pixels.

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod heaps;
pub mod look;
pub mod raster;
pub mod tiling;
pub use crate::text::wrap;
