//! Textures of photos: the player's own, and the faces that others send.

use std::collections::BTreeMap;

use egui::{ColorImage, Context, TextureHandle, TextureOptions};
use image::RgbImage;
use paiyou_netcode::protocol::{AccountId, Person};

use super::env::Env;
use crate::profile::photos::{self, Slot};

const FACES_KEPT: usize = 256;

#[derive(Default)]
pub(super) struct Pictures {
    own: BTreeMap<Slot, Option<TextureHandle>>,
    others: BTreeMap<(AccountId, u32), Option<TextureHandle>>,
}

pub(super) fn texture(ctx: &Context, picture: &RgbImage) -> TextureHandle {
    let size = [picture.width() as usize, picture.height() as usize];
    let options = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
    ctx.load_texture("photo", ColorImage::from_rgb(size, picture), options)
}

impl Env {
    pub(super) fn own_picture(&mut self, slot: Slot) -> Option<TextureHandle> {
        let load = || photos::read_small(&std::fs::read(slot.path(&self.profile.folder)).ok()?);
        self.pictures
            .own
            .entry(slot)
            .or_insert_with(|| load().map(|it| texture(&self.ctx, &it)))
            .clone()
    }

    /// After a picture's file has changed.
    pub(super) fn reload_pictures(&mut self) {
        self.pictures.own.clear();
        self.profile.note_photos();
        self.share_photo();
    }

    /// A muted player's photo is hidden with their words.
    pub(super) fn photo_of(&mut self, person: &Person) -> Option<TextureHandle> {
        let is_shown = person.photo != 0 && !self.profile.settings.muted.contains(&person.account);
        let photo = self.visit.as_ref().filter(|_| is_shown)?.model.photos.get(&person.account)?;
        if self.pictures.others.len() > FACES_KEPT {
            self.pictures.others.clear();
        }
        let load = || photos::read_small(&photo.jpeg).map(|it| texture(&self.ctx, &it));
        self.pictures.others.entry((person.account, photo.tag)).or_insert_with(load).clone()
    }
}
