//! Mirror mode's sound: a low chord whose notes swell and fade, each at its own pace.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// In hertz: each note, and how often it swells.
const VOICES: [(f32, f32); 4] = [(110.0, 0.05), (164.8, 0.07), (220.5, 0.031), (277.2, 0.043)];
const LOUDNESS: f32 = 0.03;
const FADE_IN_SECONDS: f64 = 3.0;

thread_local! {
    static PLAYING: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

pub fn set(is_on: bool) {
    PLAYING.replace(is_on.then(start).and_then(Result::ok)).into_iter().for_each(|context| _ = context.close());
}

fn start() -> Result<AudioContext, JsValue> {
    let context = AudioContext::new()?;
    let tone = |hertz| {
        let tone = context.create_oscillator()?;
        tone.frequency().set_value(hertz);
        tone.start().map(|()| tone)
    };
    let all = context.create_gain()?;
    all.gain().set_value_at_time(0.0, 0.0)?.linear_ramp_to_value_at_time(LOUDNESS, FADE_IN_SECONDS)?;
    all.connect_with_audio_node(&context.destination())?;
    for (note, swell) in VOICES {
        let voice = context.create_gain()?;
        tone(swell)?.connect_with_audio_param(&voice.gain())?;
        tone(note)?.connect_with_audio_node(&voice)?.connect_with_audio_node(&all)?;
    }
    Ok(context)
}
