//! The QR code by which phones join, and what to check when none gets through.

use egui::{CollapsingHeader, Label, RichText, Ui};
use paiyou_netcode::PageLink;
use paiyou_netcode::protocol::TableId;

use super::dialog::{Dialog, Flow, main_button};
use crate::look::{self, size, space};
use crate::screens::action::{Action, Actions};
use crate::screens::state::State;
use crate::screens::{invitation, qr_code, widgets};
use crate::{tr, words};

const CODE_SIDE: f32 = 300.0;

pub(super) struct PhonesDialog {
    table: Option<TableId>,
    /// Whether the code leads to the table, and not to the lobby.
    is_for_table: bool,
    /// Among the host's addresses.
    chosen: usize,
}

/// Likeliest first. The error is a sentence that says why there is none.
fn links(state: &State<'_>) -> Result<Vec<PageLink>, String> {
    if let Some(host) = state.own_host {
        return host.page_links.clone().map_err(|why| words::no_page(&why));
    }
    let own = PageLink::read(state.page_url.unwrap_or_default()).map_err(words::bad_invite)?;
    let host = state.model().and_then(|model| model.fingerprint);
    Ok(host.into_iter().map(|host| PageLink::new(own.page.clone(), host)).collect())
}

fn address_of(link: &PageLink) -> String {
    link.page.trim_start_matches("http://").trim_end_matches('/').to_owned()
}

impl PhonesDialog {
    pub(super) fn new(table: Option<TableId>) -> PhonesDialog {
        PhonesDialog { table, is_for_table: true, chosen: 0 }
    }

    fn link(&self, links: &[PageLink]) -> Option<PageLink> {
        let link = links.get(self.chosen).or(links.first())?;
        Some(link.clone().to_table(self.table.filter(|_| self.is_for_table)))
    }

    fn show_words(&mut self, ui: &mut Ui, state: &State<'_>, links: &[PageLink], link: &PageLink) {
        let colours = look::theme(ui.ctx());
        if state.own_host.is_some_and(|host| invitation::way_in(&host.invite).is_none()) {
            widgets::error(ui, Some(&tr!("host-no-network")));
        }
        ui.label(RichText::new(tr!("phones-how")).size(size::LARGE));
        if let Some(table) = self.table {
            let places =
                [(true, tr!("phones-to-table", number = table)), (false, tr!("phones-to-lobby"))];
            look::segmented(ui, &mut self.is_for_table, places);
        }
        let text = RichText::new(link.to_string()).size(size::SMALL).color(colours.accent);
        ui.add(Label::new(text).selectable(true));
        if let Some(host) = state.own_host {
            look::muted(ui, tr!("phones-online", count = host.online));
            // The host's count comes a moment after its news.
            ui.ctx().request_repaint_after_secs(1.0);
        }
        CollapsingHeader::new(tr!("phones-trouble")).show(ui, |ui| {
            look::muted(ui, tr!("phones-trouble-text"));
            if links.len() > 1 {
                look::muted(ui, tr!("phones-other-address"));
                look::segmented(ui, &mut self.chosen, links.iter().map(address_of).enumerate());
            }
        });
    }
}

impl Dialog for PhonesDialog {
    fn title(&self) -> String {
        tr!("phones")
    }

    fn width(&self) -> f32 {
        740.0
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, _: &mut Actions) {
        let links = match links(state) {
            Ok(links) => links,
            Err(sentence) => return widgets::error(ui, Some(&sentence)),
        };
        let Some(link) = self.link(&links) else { return };
        if look::is_narrow(ui.ctx()) {
            ui.vertical_centered(|ui| qr_code::show(ui, CODE_SIDE, &link.to_string()));
            return self.show_words(ui, state, &links, &link);
        }
        let side = CODE_SIDE.min(ui.ctx().content_rect().height() - 140.0);
        ui.horizontal_top(|ui| {
            qr_code::show(ui, side, &link.to_string());
            ui.add_space(space::S);
            ui.vertical(|ui| self.show_words(ui, state, &links, &link));
        });
    }

    fn buttons(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) -> Flow {
        if main_button(ui, tr!("close"), true) {
            return Flow::Close;
        }
        if let Some(link) = links(state).ok().and_then(|links| self.link(&links))
            && look::secondary_button(ui, tr!("phones-copy")).clicked()
        {
            ui.ctx().copy_text(link.to_string());
            actions.push(Action::toast(tr!("phones-copied")));
        }
        Flow::Stay
    }
}
