//! Textures of photos: the player's own, and the faces that others send.

use std::cell::RefCell;
use std::collections::BTreeMap;

use egui::{ColorImage, Context, TextureHandle, TextureOptions};
use image::RgbImage;
use paiyou_netcode::client::Photo;
use paiyou_netcode::protocol::AccountId;

use crate::profile::Profile;
use crate::profile::photos::{self, Slot};

const FACES_KEPT: usize = 256;

/// Each is made when it is first drawn.
#[derive(Default)]
pub(crate) struct Pictures {
    own: RefCell<BTreeMap<Slot, Option<TextureHandle>>>,
    faces: RefCell<BTreeMap<(AccountId, u32), Option<TextureHandle>>>,
}

pub(super) fn texture(ctx: &Context, picture: &RgbImage) -> TextureHandle {
    let size = [picture.width() as usize, picture.height() as usize];
    let options = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
    ctx.load_texture("photo", ColorImage::from_rgb(size, picture), options)
}

impl Pictures {
    pub(super) fn own(
        &self,
        ctx: &Context,
        profile: &Profile,
        slot: Slot,
    ) -> Option<TextureHandle> {
        let load = || Some(texture(ctx, &photos::read_small(&profile.photo(slot)?)?));
        self.own.borrow_mut().entry(slot).or_insert_with(load).clone()
    }

    pub(super) fn face(
        &self,
        ctx: &Context,
        account: AccountId,
        photo: &Photo,
    ) -> Option<TextureHandle> {
        let mut faces = self.faces.borrow_mut();
        if faces.len() > FACES_KEPT {
            faces.clear();
        }
        let load = || Some(texture(ctx, &photos::read_small(&photo.jpeg)?));
        faces.entry((account, photo.tag)).or_insert_with(load).clone()
    }
}
