use std::f32::consts::TAU;

use strum::VariantArray;

use super::mixer::Mixer;
use super::synth::{RATE, samples};
use super::{Cue, Sound, Volumes, effects, music};
use crate::i18n::{Language, set_language};

fn peak(wave: &[f32]) -> f32 {
    wave.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms(wave: &[f32]) -> f32 {
    (wave.iter().map(|sample| sample * sample).sum::<f32>() / wave.len().max(1) as f32).sqrt()
}

/// The frequency of the sine that is as steep for its size: roughly the spectrum's centre.
fn brightness(wave: &[f32]) -> f32 {
    let slopes: Vec<f32> = wave.windows(2).map(|pair| pair[1] - pair[0]).collect();
    rms(&slopes) / rms(wave) * RATE as f32 / TAU
}

fn wav_file(wave: &[f32]) -> Vec<u8> {
    let bytes = wave.len() as u32 * 2;
    let format = [16, 0x0001_0001, RATE, RATE * 2, 0x0010_0002].map(u32::to_le_bytes).concat();
    let head = [
        b"RIFF",
        &(bytes + 36).to_le_bytes()[..],
        b"WAVEfmt ",
        &format,
        b"data",
        &bytes.to_le_bytes(),
    ];
    let body = wave.iter().flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes());
    head.concat().into_iter().chain(body).collect()
}

#[test]
fn every_sound_is_audible_and_neither_clips_nor_clicks() {
    for &sound in Sound::VARIANTS {
        let wave = effects::render(sound);
        assert!((0.1..0.8).contains(&peak(&wave)) && rms(&wave) > 0.015, "{sound:?}");
        let edges = [&wave[..2], &wave[wave.len() - 2..]].concat();
        assert!(peak(&edges) < 0.01, "{sound:?} starts or ends on a step");
        assert!(
            (wave.iter().sum::<f32>() / wave.len() as f32).abs() < 0.01,
            "{sound:?} is off centre"
        );
        assert!((100.0..7000.0).contains(&brightness(&wave)), "{sound:?}: {}", brightness(&wave));
    }
}

#[test]
fn the_kinds_of_play_differ_in_length_or_brightness() {
    use Sound::*;
    let kinds = [Single, Pair, Triple, Run, Heap, Plane, Bomb, Rocket, Pass];
    let traits = kinds.map(effects::render).map(|wave| [wave.len() as f32, brightness(&wave)]);
    for (one, other) in (0..kinds.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let apart = (0..2).any(|it| (traits[one][it] / traits[other][it]).ln().abs() > 0.2);
        assert!(apart, "{:?} and {:?}", kinds[one], kinds[other]);
    }
}

#[test]
fn the_music_is_quiet_and_mute_fades_it_out() {
    let mut mixer = Mixer::default();
    let mut wave = vec![0.0; samples(4.0)];
    mixer.load(music::score());
    mixer.set_gains(1.0, 1.0);
    mixer.fill(&mut wave);
    assert!(peak(&wave) < 0.3 && rms(&wave) > 0.01);
    let muted = Volumes { muted: true, ..Volumes::default() };
    mixer.set_gains(muted.gain(muted.effects), muted.gain(muted.music));
    mixer.fill(&mut wave);
    assert!(peak(&wave[..100]) > 0.0 && peak(&wave[samples(0.1)..]) == 0.0);
}

#[test]
fn a_pile_of_loud_sounds_stays_under_full_scale() {
    let mut mixer = Mixer::default();
    let mut wave = vec![0.0; samples(0.5)];
    mixer.set_gains(1.0, 0.0);
    let bomb: std::sync::Arc<[f32]> = effects::render(Sound::Bomb).into();
    for _ in 0..40 {
        mixer.start(bomb.clone());
    }
    mixer.fill(&mut wave);
    assert!((0.9..1.0).contains(&peak(&wave)));
}

/// Set `PAIYOU_WAV` to a path to keep the mix and listen to it.
#[test]
fn a_hand_is_heard_and_called() {
    const GAP_SECONDS: f32 = 2.2;
    const SEED: u64 = 1835;
    let record = include_str!("hand.txt").lines().filter(|line| !line.starts_with('#'));
    set_language(Language::ZhCn);
    let game = crate::games::find("doudizhu").unwrap();
    let mut hand = game.rehearse(&serde_json::json!({}), 3, SEED).unwrap();
    let mut table = game.new_table();
    let mut mixer = Mixer::default();
    let mut wave = Vec::new();
    let mut lines = 0;
    mixer.set_gains(1.0, 0.0);
    for line in record {
        let [step, sounds, words] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        if let Some((seat, mv)) = step.split_once(' ') {
            hand.apply(seat.parse().unwrap(), mv).unwrap();
        }
        assert!(hand.feed(&mut *table, true));
        let mut heard = Vec::new();
        let mut said = Vec::new();
        for cue in table.take_cues() {
            match cue {
                Cue::Sound(sound) => {
                    mixer.start(effects::render(sound).into());
                    heard.push(format!("{sound:?}"));
                }
                Cue::Say(words, _) => said.push(words),
            }
        }
        assert_eq!((heard.join(" ").as_str(), said.join(" ").as_str()), (sounds, words), "{step}");
        wave.resize(wave.len() + samples(GAP_SECONDS), 0.0);
        mixer.fill(&mut wave[lines * samples(GAP_SECONDS)..]);
        lines += 1;
    }
    assert_eq!(hand.status(), paiyou_rules::Status::Over);

    let folder = tempfile::tempdir().unwrap();
    let path =
        std::env::var_os("PAIYOU_WAV").map_or_else(|| folder.path().join("hand.wav"), Into::into);
    std::fs::write(&path, wav_file(&wave)).unwrap();
    let file = std::fs::read(&path).unwrap();
    let read: Vec<f32> = file[44..]
        .as_chunks()
        .0
        .iter()
        .map(|pair| f32::from(i16::from_le_bytes(*pair)) / 32_767.0)
        .collect();
    assert_eq!(read.len(), lines * samples(GAP_SECONDS));
    for turn in read.chunks(samples(GAP_SECONDS)) {
        assert!((0.2..0.9).contains(&peak(turn)), "a peak of {}", peak(turn));
        assert_eq!(peak(&turn[samples(GAP_SECONDS - 0.1)..]), 0.0);
    }
}
