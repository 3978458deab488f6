//! The player's own pictures: reading what a phone or a camera gives, and keeping small copies.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbImage, imageops};
use paiyou_netcode::limits::PHOTO_BYTES;
use paiyou_netcode::protocol::AccountId;
use paiyou_netcode::store::StoreError;

use super::layout::PHOTOS;
use crate::platform::files;
use crate::{tr, words};

const FILE_MEGABYTES: u64 = 64;
const MEGAPIXELS: u64 = 110;
/// Enough to crop a small part sharply.
const WORKING_SIDE: u32 = 1_600;
const RECEIVED_SIDE: u32 = 512;

/// What a picture is used as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slot {
    Face,
    /// The back of the other players' cards.
    Back,
    BackOf(AccountId),
    /// A bot has no account, so it goes by its chair.
    BackOfBot(u8),
}

impl Slot {
    pub(crate) fn path(self, profile: &Path) -> PathBuf {
        profile.join(PHOTOS).join(match self {
            Slot::Face => "face.jpg".to_owned(),
            Slot::Back => "back.jpg".to_owned(),
            Slot::BackOf(account) => format!("back-{account}.jpg"),
            Slot::BackOfBot(chair) => format!("back-bot-{chair}.jpg"),
        })
    }

    pub(crate) fn size(self) -> [u32; 2] {
        if self == Slot::Face { [192, 192] } else { [360, 504] }
    }
}

/// The default for all card backs takes the single opponents' with it.
pub(super) fn remove(slot: Slot, profile: &Path) -> Result<(), StoreError> {
    if slot == Slot::Back {
        let folder = profile.join(PHOTOS);
        for name in files::names_in(&folder).iter().filter(|name| name.starts_with("back-")) {
            files::remove(&folder.join(name))?;
        }
    }
    files::remove(&slot.path(profile))
}

#[derive(Debug)]
pub(crate) enum BadPhoto {
    Io(std::io::Error),
    FileTooBig,
    TooManyPixels,
    Heic,
    OtherFormat,
    Damaged,
}

impl BadPhoto {
    pub(crate) fn sentence(&self) -> String {
        match self {
            BadPhoto::Io(error) => words::io_cause(error),
            BadPhoto::FileTooBig => tr!("photo-file-too-big", megabytes = FILE_MEGABYTES),
            BadPhoto::TooManyPixels => tr!("photo-too-many-pixels", megapixels = MEGAPIXELS),
            BadPhoto::Heic => tr!("photo-heic"),
            BadPhoto::OtherFormat => tr!("photo-other-format"),
            BadPhoto::Damaged => tr!("photo-damaged"),
        }
    }
}

/// Upright, and no larger than cropping needs. The contents decide the format, not the name.
pub(crate) fn read(path: &Path) -> Result<RgbImage, BadPhoto> {
    let bytes = files::read_at_most(path, FILE_MEGABYTES << 20).map_err(BadPhoto::Io)?;
    decode(&bytes.ok_or(BadPhoto::FileTooBig)?, MEGAPIXELS * 1_000_000)
}

/// Another player's face, or one of our own small copies.
pub(crate) fn read_small(jpeg: &[u8]) -> Option<RgbImage> {
    decode(jpeg, u64::from(RECEIVED_SIDE).pow(2)).ok()
}

fn decode(bytes: &[u8], most_pixels: u64) -> Result<RgbImage, BadPhoto> {
    if let Some(b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1") =
        bytes.get(4..12)
    {
        return Err(BadPhoto::Heic);
    }
    let explain = |error| match error {
        ImageError::Unsupported(_) => BadPhoto::OtherFormat,
        ImageError::Limits(_) => BadPhoto::TooManyPixels,
        _ => BadPhoto::Damaged,
    };
    let mut reader =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(BadPhoto::Io)?;
    let mut limits = Limits::default();
    limits.max_alloc = Some((most_pixels * 8).max(64 << 20));
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > most_pixels {
        return Err(BadPhoto::TooManyPixels);
    }
    let orientation = decoder.orientation().unwrap_or(image::metadata::Orientation::NoTransforms);
    let mut picture = shrunk(DynamicImage::from_decoder(decoder).map_err(explain)?);
    picture.apply_orientation(orientation);
    Some(on_white(&picture)).filter(|picture| !picture.is_empty()).ok_or(BadPhoto::Damaged)
}

fn shrunk(picture: DynamicImage) -> DynamicImage {
    let is_large = picture.width().max(picture.height()) > WORKING_SIDE;
    if is_large { picture.thumbnail(WORKING_SIDE, WORKING_SIDE) } else { picture }
}

fn on_white(picture: &DynamicImage) -> RgbImage {
    let picture = picture.to_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x, y).0.map(u32::from);
        [red, green, blue].map(|part| ((part * alpha + 255 * (255 - alpha)) / 255) as u8).into()
    })
}

pub(crate) fn pasted(picture: &egui::ColorImage) -> Result<RgbImage, BadPhoto> {
    let bytes = picture.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    let picture =
        image::RgbaImage::from_raw(picture.width() as u32, picture.height() as u32, bytes);
    picture
        .filter(|it| !it.is_empty())
        .map(|it| on_white(&shrunk(it.into())))
        .ok_or(BadPhoto::Damaged)
}

/// The `part` of the picture, from 0 to 1 each way, as a JPEG with none of the camera's metadata.
pub(crate) fn cropped(picture: &RgbImage, part: egui::Rect, slot: Slot) -> Vec<u8> {
    let whole = egui::vec2(picture.width() as f32, picture.height() as f32);
    let corner = part.min.to_vec2() * whole;
    let size = (part.size() * whole).max(egui::Vec2::ONE);
    let cut =
        imageops::crop_imm(picture, corner.x as u32, corner.y as u32, size.x as u32, size.y as u32);
    let [width, height] = slot.size();
    let small = imageops::resize(&*cut, width, height, imageops::FilterType::CatmullRom);
    let encode = |quality| {
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, quality).encode_image(&small).ok().map(|()| jpeg)
    };
    let fits = |jpeg: &Vec<u8>| slot != Slot::Face || jpeg.len() <= PHOTO_BYTES;
    [88, 70, 45, 20, 5].into_iter().filter_map(encode).find(fits).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, ImageFormat};

    use super::*;

    /// Red on the left, blue on the right.
    fn flag() -> RgbImage {
        RgbImage::from_fn(64, 32, |x, _| if x < 32 { [255, 0, 0] } else { [0, 0, 255] }.into())
    }

    #[test]
    fn each_format_is_known_by_its_contents() {
        let folder = tempfile::tempdir().unwrap();
        for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
            let path = folder.path().join("照片.gif");
            flag().save_with_format(&path, format).unwrap();
            assert_eq!(read(&path).unwrap().dimensions(), (64, 32));
        }
    }

    #[test]
    fn a_phones_rotation_is_applied() {
        let mut jpeg = Vec::new();
        let mut encoder = JpegEncoder::new(&mut jpeg);
        encoder
            .set_exif_metadata(
                b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0".to_vec(),
            )
            .unwrap();
        encoder.encode_image(&flag()).unwrap();
        let upright = decode(&jpeg, 1 << 20).unwrap();
        assert_eq!((upright.dimensions(), upright.get_pixel(16, 4)[0] > 200), ((32, 64), true));
    }

    #[test]
    fn each_refusal_names_its_cause() {
        let mut png = Cursor::new(Vec::new());
        flag().write_to(&mut png, ImageFormat::Png).unwrap();
        assert!(matches!(decode(png.get_ref(), 2_000), Err(BadPhoto::TooManyPixels)));
        assert!(matches!(decode(&png.get_ref()[..60], 1 << 20), Err(BadPhoto::Damaged)));
        assert!(matches!(decode(b"\0\0\0\x18ftypheic....", 1 << 20), Err(BadPhoto::Heic)));
        assert!(matches!(decode(b"GIF89a......", 1 << 20), Err(BadPhoto::OtherFormat)));
    }

    #[test]
    fn even_noise_makes_a_face_that_can_be_sent() {
        let mut dice = paiyou_rules::Dice::from_seed(1);
        let noise =
            RgbImage::from_fn(192, 192, |_, _| [0; 3].map(|_| dice.below(256) as u8).into());
        let jpeg = cropped(
            &noise,
            egui::Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::ONE),
            Slot::Face,
        );
        assert!(jpeg.len() <= PHOTO_BYTES);
        assert_eq!(read_small(&jpeg).unwrap().dimensions(), (192, 192));
    }
}
