//! The released methods. Each hands its question to whoever answers it now.

use std::sync::Arc;

use icondata_core::Icon;

use super::modules::{
    advice::Advice,
    assist::Qualification,
    commands::Command,
    connection::Finding,
    echo::Rows,
    observations::Topic,
    pointer::{Drag, Hit},
};
use crate::{
    analysis::{Friction, Operation, attractors::Attractor, suggestion::Suggestion},
    assistant::{capture::Capture, chat::Message, log::Logged},
    board::{Card, Id, Item, Key, Link, Point, Rect, Synthesis, Text, spatial::Shape},
    echo::{self, Pair, Place, Source},
    editor::{Editor, features},
    formats::record::Summary,
    i18n::Phrase,
    workflow::{Action, Target, Workflow},
};

#[doc(hidden)]
impl Editor {
    pub fn logged_calls(&self) -> impl Iterator<Item = &Arc<Logged>> {
        self.scene().logged_calls()
    }

    pub fn manual_choice(&self) -> Option<Operation> {
        self.features.assist.manual_choice(self.scene())
    }

    pub fn proposals(&self) -> impl Iterator<Item = &Item> {
        self.scene().proposals()
    }

    pub fn proposal(&self, id: &Id) -> Option<&Item> {
        self.scene().proposal(id)
    }

    pub fn proposal_ends(&self, link: &Link) -> Option<(Rect, Rect)> {
        self.scene().proposal_ends(link)
    }

    pub fn qualification(&self, card: &Id) -> Option<Qualification> {
        features::assist::qualification(self.scene(), card)
    }

    pub fn twin_of(&self, proposal: &Id) -> Option<Item> {
        self.features.assist.twin_of(self.scene(), proposal)
    }

    pub fn is_briefing(&self) -> bool {
        self.shell.briefs.is_briefing(self.scene())
    }

    pub fn everything(&self) -> Option<Rect> {
        self.scene().everything()
    }

    pub fn captures(&self) -> Vec<&Arc<Capture>> {
        features::captures::captures(self.scene())
    }

    pub fn capture(&self, id: &Id) -> Option<&Arc<Capture>> {
        features::captures::find_capture(self.scene(), id)
    }

    pub fn open_capture(&self) -> Option<&Arc<Capture>> {
        self.view.captures.open_capture(self.scene())
    }

    pub fn search_captures(&self, typed: &str) -> Vec<(Id, usize, String)> {
        features::captures::search_captures(self.scene(), typed)
    }

    pub fn catalogued(&self) -> impl Iterator<Item = &Summary> {
        self.shell.catalogue.catalogued(self.scene())
    }

    pub fn is_private(&self, board: &Id) -> bool {
        self.scene().is_private(board)
    }

    pub fn listed_models(&self) -> &[String] {
        self.shell.connection.listed_models(self.scene())
    }

    pub fn connection_finding(&self) -> Finding {
        self.shell.connection.connection_finding(self.scene())
    }

    pub fn listed_card(&self) -> Option<&Card> {
        self.view.echo.listed_card(self.scene())
    }

    pub fn related_hit(&self, place: &Place) -> Option<&echo::Hit> {
        self.view.echo.related_hit(place)
    }

    pub fn source_at(&self, place: &Place) -> Option<Source> {
        self.view.echo.source_at(self.scene(), place)
    }

    pub fn pair_with(&self, other: &Place) -> Pair {
        self.view.echo.pair_with(self.scene(), other)
    }

    pub fn is_linked_with(&self, other: &Place) -> bool {
        self.view.echo.is_linked_with(self.scene(), other)
    }

    pub fn related_rows(&self) -> Option<Rows> {
        self.view.echo.related_rows(self.scene())
    }

    pub fn related_count(&self, card: &Id) -> usize {
        self.view.echo.related_count(self.scene(), card)
    }

    pub fn related_pairs(&self) -> impl Iterator<Item = [&Id; 2]> {
        self.view.echo.related_pairs()
    }

    pub fn is_card_shown(&self, card: &Card) -> bool {
        self.scene().is_card_shown(card)
    }

    pub fn is_shown(&self, item: &Item) -> bool {
        self.scene().is_shown(item)
    }

    pub fn is_shape_shown(&self, shape: &Shape) -> bool {
        self.scene().is_shape_shown(shape)
    }

    pub fn is_lit(&self, id: &Id) -> Option<bool> {
        self.scene().is_lit(id)
    }

    pub fn tags_in_use(&self) -> Vec<(Text, usize)> {
        features::find::tags_in_use(self.scene())
    }

    pub fn cards_behind(&self, topic: &Topic) -> Vec<Id> {
        features::observations::cards_behind(self.scene(), topic)
    }

    pub fn badges_of(&self, card: &Id) -> Option<&Attractor> {
        features::observations::badges_of(self.scene(), card)
    }

    pub fn outline(&self) -> Vec<(Key, usize)> {
        self.scene().outline()
    }

    pub fn links_in_words(&self, node: &Id, most: usize) -> Vec<(Id, Phrase)> {
        self.scene().links_in_words(node, most)
    }

    pub fn is_aiming_link(&self) -> bool {
        self.scene().is_aiming_link()
    }

    pub fn drag(&self) -> Option<&Drag> {
        self.scene().drag()
    }

    pub fn shown_rect(&self, node: &Id) -> Option<Rect> {
        self.scene().shown_rect(node)
    }

    pub fn displace(&self, id: &Id, stored: Rect) -> Rect {
        self.scene().displace(id, stored)
    }

    pub fn handles(&self) -> Vec<(Hit, Point)> {
        self.scene().handles()
    }

    pub fn hit(&self, screen: Point, reach: f64) -> Hit {
        self.scene().hit(screen, reach)
    }

    pub fn selected_items(&self) -> Vec<Item> {
        self.scene().selected_items()
    }

    pub fn selected_cards(&self) -> Vec<Arc<Card>> {
        self.scene().selected_cards()
    }

    pub fn selected_links(&self) -> Vec<Arc<Link>> {
        self.scene().selected_links()
    }

    pub fn shows_minimap(&self) -> bool {
        self.scene().shows_minimap()
    }

    pub fn is_saved(&self) -> bool {
        self.scene().is_saved()
    }

    pub fn is_work_saved(&self) -> bool {
        self.scene().is_work_saved()
    }

    pub fn has_private_work(&self) -> bool {
        self.scene().has_private_work()
    }

    pub fn synthesis(&self, id: &Id) -> Option<Arc<Synthesis>> {
        features::syntheses::synthesis(self.scene(), id)
    }

    pub fn can_restore(&self, synthesis: &Synthesis) -> bool {
        features::syntheses::can_restore(self.scene(), synthesis)
    }

    pub fn is_typed_in(&self, id: &Id) -> bool {
        self.scene().is_typed_in(id)
    }

    pub fn typing_box(&self) -> Option<Rect> {
        self.scene().typing_box()
    }

    pub fn workflows(&self) -> Vec<Workflow> {
        self.shell.workflows.workflows(self.scene())
    }

    pub fn shown_workflow(&self) -> Option<Workflow> {
        self.shell.workflows.shown_workflow(self.scene())
    }

    pub fn found_workflows(&self) -> Vec<Workflow> {
        self.shell.workflows.found_workflows(self.scene())
    }

    pub fn changed_picks(&self) -> usize {
        self.view.merging.changed_picks(self.scene())
    }

    pub fn chosen_cards(&self) -> Vec<Id> {
        self.scene().chosen_cards()
    }

    pub fn suggestion(&self, chosen: &[Id]) -> Suggestion {
        features::assist::suggestion(self.scene(), chosen)
    }

    pub fn friction_due(&self) -> Option<Friction> {
        features::assist::friction_due(self.scene())
    }

    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &Arc<Message>> {
        features::chat::messages(self.scene())
    }

    pub fn message(&self, id: &Id) -> Option<&Arc<Message>> {
        features::chat::message(self.scene(), id)
    }

    pub fn chat_draft(&self) -> &str {
        features::chat::chat_draft(self.scene())
    }

    pub fn is_mirroring(&self) -> bool {
        self.scene().is_mirroring()
    }

    pub fn advice_revision(&self) -> impl PartialEq + Send + Sync + use<> {
        features::advice::revision(self)
    }

    pub fn advice(&self) -> Advice {
        features::advice::advice(self)
    }

    pub fn processing_time_left(&self) -> Option<u32> {
        self.shell.recorder.time_left(self.now)
    }

    pub fn selected_step(&self) -> Option<usize> {
        self.view.builder.as_ref()?.selected_step(&self.view.selection)
    }

    pub fn makers_before(&self, place: usize) -> Vec<Target> {
        self.view.builder.as_ref().map(|builder| builder.makers_before(place)).unwrap_or_default()
    }

    pub fn new_steps(&self) -> Vec<Action> {
        self.view.builder.as_deref().unwrap_or(&Default::default()).new_steps(&self.view.selection)
    }
}

/// Only the commands of the table are ever run.
#[doc(hidden)]
impl Command {
    pub const fn new(name: &'static str, icon: Icon, _run: fn(&mut Editor)) -> Self {
        Self::named(name, icon)
    }

    pub const fn keys(mut self, keys: &'static [&'static str]) -> Self {
        self.keys = keys;
        self
    }

    pub const fn when(mut self, is_enabled: fn(&Editor) -> bool) -> Self {
        self.is_enabled = is_enabled;
        self
    }

    pub const fn switches(mut self, is_on: fn(&Editor) -> bool) -> Self {
        self.is_on = Some(is_on);
        self
    }

    pub const fn while_typing(mut self) -> Self {
        self.ends_typing = false;
        self
    }
}
