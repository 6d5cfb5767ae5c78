//! What the renderer works out without a browser: colours, tiles, far-off pixels and line breaks.

pub mod look;
pub mod raster;
pub mod tiling;
pub mod wrap;
