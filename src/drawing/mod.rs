//! What the renderer works out without a browser: colours, tiles and far-off pixels.

pub mod look;
pub mod raster;
pub mod tiling;
pub use crate::text::wrap;
