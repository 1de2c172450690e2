#include "host/library/page/library_page.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "host/core/fitting/fitting.h"
#include "host/core/settings/folders.h"
#include "host/desktop/widgets.h"

namespace softkey::host {

LibraryPage::LibraryPage(Desktop& desktop) : desktop_(desktop), library_(cacheFolder() + "/library.msgpack") {
    rescan();
}

void LibraryPage::enter() {
    Window& window = desktop_.window;
    window.setSubject({});
    window.resize({static_cast<int>(1180 * window.zoom()), static_cast<int>(680 * window.zoom())});
    query_.clear();
    isSelectionPinned_ = false;
    leftOff_.reset();
    arrange();
}

void LibraryPage::rescan() {
    std::vector<std::string> places = desktop_.preferences.recent;
    places.push_back(samplesFolder());
    places.insert(places.end(), desktop_.preferences.places.begin(), desktop_.preferences.places.end());
    library_.scan(places);
    describedPath_.clear();
}

bool LibraryPage::update() {
    constexpr Uint64 kCollectionMillis = 150;
    bool isStale = query_ != arrangedQuery_;
    if (isStale) isSelectionPinned_ = false;
    if (SDL_GetTicks64() >= nextCollection_) {
        nextCollection_ = SDL_GetTicks64() + kCollectionMillis;
        isStale |= library_.collect();
    }
    if (isStale) arrange();
    return isStale;
}

void LibraryPage::arrange() {
    const Library::Entry before = isSelectionPinned_ ? selected() : nullptr;
    const bool wasRecent = selected_ < recentCount_;
    cards_.clear();
    for (const std::string& path : desktop_.preferences.recent) {
        const Library::Entry entry = library_.find(path);
        if (entry && query_.empty() && std::ssize(cards_) < columns_) cards_.push_back(entry);
    }
    recentCount_ = static_cast<int>(cards_.size());
    std::ranges::copy(library_.search(query_), std::back_inserter(cards_));
    const auto found =
        std::find_if(cards_.begin() + (wasRecent ? 0 : recentCount_), cards_.end(),
                     [&before](const Library::Entry& entry) { return before && entry->path == before->path; });
    selected_ = found == cards_.end() ? 0 : static_cast<int>(found - cards_.begin());
    mustShowSelection_ |= std::exchange(arrangedQuery_, query_) != query_;
}

void LibraryPage::select(int index) {
    selected_ = std::clamp(index, 0, std::max(0, static_cast<int>(cards_.size()) - 1));
    isSelectionPinned_ = true;
    mustShowSelection_ = true;
}

void LibraryPage::moveSelection(int columns, int rows) {
    // The row of recent games may be short, so count places as if it were full.
    const int shortfall = recentCount_ ? columns_ - recentCount_ : 0;
    const int place = selected_ + (selected_ >= recentCount_ ? shortfall : 0) + rows * columns_;
    if (place < 0 && rows == -1) return;
    select(columns + (recentCount_ && place < columns_ ? std::min(place, recentCount_ - 1) : place - shortfall));
}

void LibraryPage::describeSelected() {
    const std::string path = selected() ? selected()->path : "";
    if (std::exchange(describedPath_, path) == path) return;
    leftOff_.reset();
    try {
        described_ = fitGameIfCached(openGame(path), {}, 1);
    } catch (const std::runtime_error&) {
        described_.reset();
    }
}

std::optional<StateSlots> LibraryPage::selectedSlots() {
    describeSelected();
    if (!selected() || !described_) return std::nullopt;
    return StateSlots(dataFolder(), {described_->sha256});
}

bool LibraryPage::canContinue() {
    const std::optional<StateSlots> slots = selectedSlots();
    return slots && slots->isFilled(kContinueSlot);
}

void LibraryPage::continueGame() {
    if (const std::optional<StateSlots> slots = selectedSlots())
        desktop_.play({.games = {selected()->path}, .loadState = slots->path(kContinueSlot)});
}

void LibraryPage::openStates() {
    if (const std::optional<StateSlots> slots = selectedSlots())
        desktop_.open(statesDialog(selected()->name, *slots, selected()->path));
}

void LibraryPage::play() {
    if (!canContinue()) return start(1);
    // The choices are for this card, whatever the scan finds meanwhile.
    isSelectionPinned_ = true;
    desktop_.open(menuDialog(selected()->name, {{"Continue", [this] { continueGame(); }},
                                                {"Start again", [this] { start(1); }},
                                                {"States…", [this] { openStates(); }}}));
}

void LibraryPage::start(int phones) {
    const Library::Entry entry = selected();
    if (!entry) return;
    desktop_.later("This game cannot be played", [&desktop = desktop_, entry, phones] {
        std::vector<Choice> choices;
        if (entry->problem.empty()) {
            for (const midp::MidletEntry& midlet : midp::openSuite(entry->path).midlets) {
                const RunOptions options{
                    .games = {entry->path}, .phones = phones, .midlets = {static_cast<int>(choices.size()) + 1}};
                choices.push_back({literalLabel(midlet.name), [&desktop, options] { desktop.play(options); }});
            }
        }
        if (choices.size() > 1) return desktop.open(menuDialog(entry->name, choices));
        desktop.play({.games = {entry->path}, .phones = phones});
    });
}

void LibraryPage::openSettings() {
    const Library::Entry entry = selected();
    if (!entry) return;
    desktop_.later("This game's settings could not be read", [&desktop = desktop_, entry] {
        desktop.open(gameSettingsDialog(fitGameIfCached(openGame(entry->path), {}, 1)));
    });
}

void LibraryPage::askForGames() {
    desktop_.open(fileDialog("Add a folder of games", FilePurpose::Games, "",
                             [&desktop = desktop_](const std::string& path) { desktop.addPlaces({path}); }));
}

void LibraryPage::openGameMenu() {
    std::vector<Choice> choices;
    if (canContinue()) choices.push_back({"Continue", [this] { continueGame(); }});
    if (selected()) {
        choices.push_back({choices.empty() ? "Play" : "Start again", [this] { start(1); }});
        choices.push_back({"Play on two phones", [this] { start(2); }});
        choices.push_back({"States…", [this] { openStates(); }});
        choices.push_back({"Settings…", [this] { openSettings(); }});
    }
    choices.push_back({"Add games…", [this] { askForGames(); }});
    choices.push_back({"Controls…", [this] { desktop_.open(controlsDialog()); }});
    choices.push_back({"Quit", [this] { desktop_.quit(); }});
    desktop_.open(menuDialog(selected() ? selected()->name : "Softkey", choices));
}

void LibraryPage::handle(const SDL_Event& event) {
    const bool isTyping = ImGui::GetIO().WantTextInput;
    if (event.type == SDL_TEXTINPUT && !isTyping) query_ += event.text.text;
    if (event.type != SDL_KEYDOWN) return;
    const bool hasCtrl = event.key.keysym.mod & KMOD_CTRL;
    switch (event.key.keysym.sym) {
        case SDLK_UP: return moveSelection(0, -1);
        case SDLK_DOWN: return moveSelection(0, 1);
        case SDLK_LEFT: return moveSelection(isTyping ? 0 : -1, 0);
        case SDLK_RIGHT: return moveSelection(isTyping ? 0 : 1, 0);
        case SDLK_PAGEUP: return moveSelection(0, -5);
        case SDLK_PAGEDOWN: return moveSelection(0, 5);
        case SDLK_ESCAPE: return query_.clear();
        case SDLK_RETURN:
        case SDLK_KP_ENTER:
            update();
            if (!event.key.repeat) play();
            return;
        case SDLK_BACKSPACE:
            while (!isTyping && !query_.empty() && (query_.back() & 0xC0) == 0x80) query_.pop_back();
            if (!isTyping && !query_.empty()) query_.pop_back();
            return;
        case SDLK_o: return hasCtrl ? askForGames() : void();
        case SDLK_COMMA: return hasCtrl ? openSettings() : void();
        default: return;
    }
}

void LibraryPage::handle(const ButtonChange& change, const Control* control) {
    using midp::Key;
    if (change.button.device != Button::Device::Controller || !control) return;
    if (control->effect == decltype(control->effect)(Command::Menu)) return openGameMenu();
    const Key* const key = std::get_if<Key>(&control->effect);
    if (!key) return;
    if (*key == Key::Fire) return play();
    const int pages = (*key == Key::Soft2) - (*key == Key::Soft1);
    moveSelection((*key == Key::Right) - (*key == Key::Left), (*key == Key::Down) - (*key == Key::Up) + 5 * pages);
}

}  // namespace softkey::host
