//! One client of the swarm.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use paiyou::catalog::catalog;
use paiyou_netcode::client::{Client, Config, Failure, HandModel, Link, Notice};
use paiyou_netcode::fair::{Transcript, Verdict};
use paiyou_netcode::protocol::{
    Credential, Feature, HandId, Login, Reason, Refusal, Scoring, Skill, TableId, ToHost, ToHostExt,
};
use paiyou_netcode::{Hash, Observer, Session};
use paiyou_rules::Dice;
use tokio::sync::OwnedSemaphorePermit;

use crate::host::Host;
use crate::{Move, Run, locked};

/// On average, for each client.
const MOVES_PER_RECONNECT: u32 = 200;
const HANDS_PER_CHAT: u32 = 4;
/// On average, for someone who is told that the room is busy.
const PAUSE_BEFORE_RETURN: Duration = Duration::from_secs(20);

/// The players of one table.
pub(crate) struct Group {
    run: Arc<Run>,
    number: u32,
    table: tokio::sync::watch::Sender<Option<TableId>>,
    finished: Mutex<BTreeSet<HandId>>,
}

impl Group {
    pub(crate) fn new(run: Arc<Run>, number: u32) -> Group {
        Group {
            run,
            number,
            table: tokio::sync::watch::Sender::new(None),
            finished: Mutex::default(),
        }
    }

    fn dice_of(&self, member: u8) -> Dice {
        Dice::from_seed(u64::from(self.number) << 8 | u64::from(member))
    }

    fn hands_left(&self) -> u32 {
        self.run.hands_wanted.saturating_sub(locked(&self.finished).len() as u32)
    }
}

struct Player {
    group: Arc<Group>,
    member: u8,
    session: Session,
    dice: Dice,
    has_logged_in: bool,
    /// Held until the first attempt to connect has ended.
    arrival: Option<OwnedSemaphorePermit>,
    /// What has been asked for since the last login, so that nothing is asked twice.
    asked_for_seat: bool,
    /// With the table's hand, and whether that was being played.
    asked_ready: Option<(Option<HandId>, bool, bool)>,
    asked_to_leave: bool,
    /// The hand and the decision of the last move, and when it was sent.
    moved: Option<(HandId, u32)>,
    moved_among_others: bool,
    sent_at: Arc<Mutex<Option<Instant>>>,
    chatted_at: Option<Instant>,
}

/// Between half of `average`, and half as much again. Or all would act at the same instant.
fn spread(average: Duration, dice: &mut Dice) -> Duration {
    average.mul_f64(0.5 + f64::from(dice.below(1_000)) / 1e3)
}

fn is_turned_away(client: &Client) -> bool {
    let Link::Reconnecting { why, .. } = &client.model().link else { return false };
    client.model().me.is_none() && *why == Failure::Refused(Refusal::HostFull)
}

pub(crate) async fn play(group: Arc<Group>, member: u8) {
    if member > 0 {
        let _ = group.table.subscribe().wait_for(Option::is_some).await;
    }
    let mut dice = group.dice_of(member);
    loop {
        let seed = match Hash::random() {
            Ok(seed) => seed,
            Err(error) => return group.run.fail(error),
        };
        let session = visit(&group, member, seed).await;
        if !session.with(|client| is_turned_away(client)) {
            return;
        }
        drop(session);
        group.run.turned_away.fetch_add(1, Relaxed);
        tokio::time::sleep(spread(PAUSE_BEFORE_RETURN, &mut dice)).await;
    }
}

/// Returns the session when it has ended.
async fn visit(group: &Arc<Group>, member: u8, seed: Hash) -> Session {
    let line = if member == 0 { &group.run.owners_arriving } else { &group.run.others_arriving };
    let arrival = line.clone().acquire_owned().await.ok();
    let nickname = format!("swarm {}.{member}", group.number);
    let login = Some(Login {
        credential: Credential::Guest,
        host_secret: None,
        nickname,
        face: member,
        remember: false,
    });
    let session = Session::new(Client::new(Config {
        catalog: catalog(),
        seed,
        login,
        memo: None,
        patient: true,
    }));
    let player = Player {
        dice: group.dice_of(member),
        has_logged_in: false,
        arrival,
        group: group.clone(),
        member,
        session: session.clone(),
        asked_for_seat: false,
        asked_ready: None,
        asked_to_leave: false,
        moved: None,
        moved_among_others: false,
        sent_at: Arc::default(),
        chatted_at: None,
    };
    group.run.host.run(session.clone(), group.run.dialer.clone(), player).await;
    session
}

impl Drop for Player {
    fn drop(&mut self) {
        self.group.run.logged_in.fetch_sub(u64::from(self.has_logged_in), Relaxed);
    }
}

impl Observer for Player {
    fn changed(&mut self, client: &mut Client) {
        if client.model().fingerprint.is_some() || client.model().link != Link::Dialing {
            self.arrival = None;
        }
        while let Some(notice) = client.poll_notice() {
            self.on_notice(notice, client);
        }
        if self.group.run.plan.is_some() {
            locked(&self.group.run.tally).note_sheet(&client.evening().sheet);
        }
        match &client.model().link {
            Link::In if client.model().table.is_some() => self.at_table(client),
            Link::In => self.in_lobby(client),
            Link::Ended(failure) => self.group.run.fail(failure),
            Link::Reconnecting { .. } if is_turned_away(client) => self.session.close(),
            Link::Reconnecting { .. } => {
                if let Some(step) = self.session.relay_failure() {
                    eprintln!("trying again: {step}");
                }
            }
            Link::AtLogin => self.session.close(),
            _ => {}
        }
    }
}

/// At a game for chips, buys back what the hand has cost.
fn top_up(client: &mut Client, hand: &Transcript) {
    let is_for_chips =
        client.evening().sheet.current().is_some_and(|it| it.scoring == Scoring::Chips);
    let score = hand.seat.and_then(|seat| hand.record.scores.as_ref()?.get(usize::from(seat)));
    if let Some(loss) = score.filter(|score| is_for_chips && **score < 0) {
        client.send_ext(&ToHostExt::TopUp(loss.unsigned_abs()));
    }
}

impl Player {
    fn on_notice(&mut self, notice: Notice, client: &mut Client) {
        let run = self.group.run.clone();
        match notice {
            Notice::LoggedIn { seated, .. } => {
                self.count_login();
                self.asked_for_seat = seated;
                self.asked_ready = None;
                self.asked_to_leave = false;
                self.moved = None;
                *locked(&self.sent_at) = None;
            }
            // A returning player can be overtaken by their own auto-play.
            Notice::Refused(Refusal::Stale) => {}
            // So can a declaration, by another's.
            Notice::Refused(Refusal::Illegal(_)) if self.moved_among_others => self.moved = None,
            // And a top-up, by the next hand's winnings.
            Notice::Refused(_) if client.take_reason() == Some(Reason::BuyInOutOfBounds) => {}
            Notice::Refused(refusal) => run.fail(refusal),
            Notice::SeatLost if self.group.hands_left() > 0 => run.fail("a seat was lost"),
            Notice::Finished { verdict: Verdict::Failed(fault), .. } => run.fail(fault),
            Notice::Finished { hand, transcript: Some(transcript), .. } => {
                self.note_result(false);
                if run.plan.is_some() {
                    locked(&run.tally).note_hand(hand, &transcript);
                    top_up(client, &transcript);
                }
                if locked(&self.group.finished).insert(hand) {
                    locked(&run.hands).push(hand);
                }
                if self.dice.below(HANDS_PER_CHAT) == 0
                    && self.chatted_at.is_none_or(|at| at.elapsed() > Duration::from_secs(2))
                {
                    self.chatted_at = Some(Instant::now());
                    client.send(ToHost::Chat("好牌！".to_owned()));
                }
            }
            // Nobody has bid, and the cards are dealt again.
            Notice::Finished { .. } => self.note_result(false),
            _ => {}
        }
    }

    fn count_login(&mut self) {
        if !self.has_logged_in {
            self.has_logged_in = true;
            let run = &self.group.run;
            let at_once = run.logged_in.fetch_add(1, Relaxed) + 1;
            run.most_at_once.fetch_max(at_once, Relaxed);
        }
    }

    fn in_lobby(&mut self, client: &mut Client) {
        if self.group.hands_left() == 0 {
            self.group.table.send_if_modified(|table| table.replace(table.unwrap_or(0)).is_none());
            self.session.close();
        } else if !self.asked_for_seat {
            self.asked_for_seat = true;
            let table = *self.group.table.borrow();
            match table {
                Some(table) => {
                    client.send(ToHost::Enter { table, password: String::new(), sit: true });
                }
                None => self.open_table(client),
            }
        }
    }

    fn open_table(&self, client: &mut Client) {
        let run = &self.group.run;
        client.send(ToHost::Create { setup: run.setup.clone(), password: String::new() });
        let Some(plan) = run.plan else { return };
        if !client.host_offers(Feature::Matches) {
            run.fail("this host is too old to keep matches");
        }
        client.send_ext(&ToHostExt::Plan(plan));
    }

    fn at_table(&mut self, client: &mut Client) {
        let model = client.model();
        let Some((table, chair)) = model.table.as_ref().zip(model.my_chair()) else { return };
        if self.member == 0 {
            self.group.table.send_if_modified(|known| known.replace(table.id).is_none());
        }
        let is_ready = table.chairs[usize::from(chair)].as_ref().is_some_and(|chair| chair.ready);
        let has_seen_end = model.hand.as_ref().is_none_or(|hand| hand.outcome.is_some());
        let is_full = table.chairs.iter().all(Option::is_some);
        let hand = table.hand;
        let is_playing = table.playing || !has_seen_end;
        let hands_left = self.group.hands_left();
        // As someone who has run out of chips is, until they are ready to buy more.
        let is_left_out = model.hand.as_ref().is_some_and(|hand| hand.seat.is_none());
        // Where hands follow by themselves, the last must be the last that one is ready for.
        let wants_ready = if is_playing {
            (is_ready || is_left_out) && hands_left > 1
        } else {
            hands_left > 0 && is_full
        };
        if wants_ready != is_ready && self.asked_ready != Some((hand, is_playing, wants_ready)) {
            self.asked_ready = Some((hand, is_playing, wants_ready));
            client.send(ToHost::Ready(wants_ready));
        }
        if is_playing {
            self.take_turn(client);
        } else if hands_left == 0 && !self.asked_to_leave {
            self.asked_to_leave = true;
            client.send(ToHost::Leave);
        }
    }

    fn take_turn(&mut self, client: &mut Client) {
        let Some(hand) = &client.model().hand else { return };
        if self.moved == Some((hand.id, hand.decision)) {
            return;
        }
        self.note_result(!hand.waiting.is_empty());
        let Some(text) = self.choose(hand) else { return };
        self.moved = Some((hand.id, hand.decision));
        self.moved_among_others = hand.waiting.len() > 1;
        if self.dice.below(MOVES_PER_RECONNECT) == 0 {
            return client.reconnect();
        }
        let sent_at = self.sent_at.clone();
        let message = ToHost::Move { hand: hand.id, decision: hand.decision, text };
        let send = move |client: &mut Client| {
            let was_sent = client.send(message);
            *locked(&sent_at) = was_sent.then(Instant::now);
        };
        if self.group.run.pace.is_zero() {
            return send(client);
        }
        let session = self.session.clone();
        let pause = spread(self.group.run.pace, &mut self.dice);
        tokio::spawn(async move {
            tokio::time::sleep(pause).await;
            session.with(send);
        });
    }

    fn note_result(&self, is_mid_hand: bool) {
        let Some(sent_at) = locked(&self.sent_at).take() else { return };
        locked(&self.group.run.moves).push(Move { delay: sent_at.elapsed(), is_mid_hand });
        let is_relayed = || self.session.current_path().is_some_and(|path| path.address.is_none());
        if matches!(self.group.run.host, Host::Invited(_)) && is_relayed() {
            self.group.run.relayed_moves.fetch_add(1, Relaxed);
        }
    }

    fn choose(&mut self, hand: &HandModel) -> Option<String> {
        if !hand.is_my_turn() {
            return None;
        }
        let view = hand.view.as_ref()?;
        catalog().find(&hand.game)?.advise(view, Skill::Easy, self.dice.below(u32::MAX).into())
    }
}
