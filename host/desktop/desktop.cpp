#include "host/desktop/desktop.h"

#include <algorithm>
#include <utility>

#include "base/os/signals.h"
#include "base/text.h"
#include "host/desktop/entry_points.h"
#include "host/desktop/play/play_page.h"
#include "host/desktop/widgets.h"
#include "host/library/page/library_page.h"
#include "host/library/places.h"
#include "host/run/state_file.h"
#include "host/run/terminal.h"

namespace softkey::host {
namespace {

constexpr Uint64 kFrameMillis = 16;
constexpr Uint64 kSettleMillis = 250;

bool isDiscrete(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP || event.type == SDL_CONTROLLERBUTTONDOWN ||
           event.type == SDL_CONTROLLERBUTTONUP || event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

}  // namespace

int playInWindow(const RunOptions& options) {
    // A bad file is the more useful thing to hear about when there is also no display.
    for (const std::string& game : options.games) midp::openSuite(game);
    return Desktop(true).runGame(options);
}

int showLibraryWindow(const std::vector<std::string>& files) {
    return Desktop(true).runLibrary(files);
}

Desktop::Desktop(bool takesCovers) : gui(window), takesCovers_(takesCovers) {
    try {
        savedPreferences_ = preferences = loadPreferences();
    } catch (const std::runtime_error& error) {
        canSavePreferences_ = false;
        tell(error.what());
        open(messageDialog("Your settings could not be read", printable(error.what()), "",
                           "Correct or delete that file, and start Softkey again. Until then the defaults apply, and "
                           "the file is left as it is."));
    }
}

Desktop::~Desktop() = default;

int Desktop::runLibrary(const std::vector<std::string>& files) {
    enterLibrary();
    if (!files.empty()) addPlaces(files);
    // A game that was named starts without the library being drawn first.
    reader_.finish();
    loop();
    return kExitFine;
}

int Desktop::runGame(const RunOptions& options) {
    // Nobody may be there to answer.
    if (options.duration || !options.script.empty()) dialogs_.clear();
    startGame(options);
    loop();
    return exitStatus_;
}

void Desktop::loop() {
    while (!isQuitting_ && !isStopRequested()) {
        // A deferred action may refer to a page or a dialog, so it runs before the next event can close that.
        takeReadings();
        runPending();
        window.takeText(wantsText());
        window.keepDisplayAwake(game_ && !game_->isStopped());
        const Uint64 now = SDL_GetTicks64();
        int wait = game_ ? game_->idleMillis() : library_->idleMillis();
        if (isReading()) wait = std::min<int>(wait, kFrameMillis);
        if (lastDrawn_ < drawsUntil_)
            wait = std::min(wait, static_cast<int>(std::max(lastDrawn_ + kFrameMillis, now) - now));
        takeEvents(wait);
        if (isQuitting_) break;
        const bool hasNews = game_ ? game_->advance() : library_->update();
        if (game_) tracker_.follow(game_->session(), game_->isStopped());
        window.placement.follow();
        if (!hasDialog() && pending_.empty()) window.placement.giveBackRoom();
        if (notices_.expire() || gui.lacksGlyphs()) wake();
        if (hasNews || (hasDialog() && dialogs_.back()->hasNews()) ||
            (lastDrawn_ < drawsUntil_ && SDL_GetTicks64() >= lastDrawn_ + kFrameMillis))
            draw();
    }
    window.placement.follow();
    window.placement.save();
    finishGame();
}

bool Desktop::wantsText() {
    if (hasDialog() && dialogs_.back()->isCapturing()) return false;
    // Typing anywhere in the library searches it.
    if (!game_) return true;
    return hasDialog() || game_->isTypingInInspector() ? ImGui::GetIO().WantTextInput : game_->wantsText();
}

void Desktop::wake() {
    drawsUntil_ = SDL_GetTicks64() + kSettleMillis;
}

void Desktop::takeEvents(int waitMillis) {
    // SDL's own wait polls every millisecond once a controller could be plugged in.
    SDL_Event event;
    for (int left = waitMillis; !SDL_PollEvent(nullptr) && left > 0; left -= kFrameMillis) {
        SDL_Delay(std::min<int>(left, kFrameMillis));
    }
    while (SDL_PollEvent(&event)) {
        handle(event);
        runPending();
        // Dear ImGui looks at the keys once a frame, so it would miss a press and a release in the same one.
        const bool isForWidgets = !game_ || hasDialog() || game_->isTypingInInspector() ||
                                  event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
        if (isDiscrete(event) && isForWidgets) {
            // The later frames let what that opened appear and take the focus.
            for (int frame = 0; frame < 3; ++frame) {
                runWidgets();
                runPending();
            }
        }
    }
}

bool Desktop::clicksLink(const SDL_Event& event) {
    if (event.type != SDL_MOUSEBUTTONDOWN) return false;
    Action action = notices_.linkAt(ImVec2(event.button.x, event.button.y));
    if (!action) return false;
    later(std::move(action));
    return true;
}

void Desktop::handle(const SDL_Event& event) {
    constexpr Uint64 kMouseAwakeMillis = 2500;
    if (clicksLink(event)) return;
    const bool isCapturing = hasDialog() && dialogs_.back()->isCapturing();
    if (!isCapturing || event.type != SDL_KEYDOWN) gui.handle(event);
    const bool isForPage = !hasDialog();
    const std::vector<ButtonChange> changes = controllers.translate(event);
    for (const ButtonChange& change : changes) handle(change);
    if (isForPage && !hasDialog()) {
        if (game_) {
            game_->handle(event);
        } else {
            library_->handle(event);
        }
    }

    const bool isStickNoise =
        event.type >= SDL_JOYAXISMOTION && event.type <= SDL_CONTROLLERAXISMOTION && changes.empty();
    const bool isPlaying =
        game_ && !hasDialog() && (!changes.empty() || event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT);
    if (!isStickNoise && (!isPlaying || preferences.showsKeypad)) wake();
    switch (event.type) {
        case SDL_QUIT: return quit();
        case SDL_MOUSEMOTION: mouseSleepsAt_ = SDL_GetTicks64() + kMouseAwakeMillis; return;
        case SDL_DROPFILE: dropped_.emplace_back(event.drop.file); return SDL_free(event.drop.file);
        case SDL_DROPTEXT: return SDL_free(event.drop.file);
        case SDL_DROPCOMPLETE: return takeDropped(std::exchange(dropped_, {}));
        case SDL_CONTROLLERDEVICEADDED: return notify("Controller connected");
        case SDL_CONTROLLERDEVICEREMOVED: return notify("Controller disconnected");
        default: return;
    }
}

void Desktop::handle(const ButtonChange& change) {
    const Control* const control = bindings().controlOf(change.button);
    const auto is = [control](Command command) {
        return control && control->effect == decltype(control->effect)(command);
    };
    Dialog* const dialog = hasDialog() ? dialogs_.back().get() : nullptr;
    if (!change.isDown) {
        if (game_) game_->handle(change, control);
        if (library_) library_->handle(change);
    } else if (dialog && dialog->isCapturing()) {
        dialog->capture(*this, change.button);
    } else if (is(Command::FullScreen) && !ImGui::GetIO().WantTextInput) {
        window.setFullScreen(!window.isFullScreen());
    } else if (dialog) {
        const bool cancels = change.button == Button{Button::Device::Keyboard, SDL_SCANCODE_ESCAPE} ||
                             change.button == Button{Button::Device::Controller, SDL_CONTROLLER_BUTTON_B};
        if (cancels && !dialog->hasOpenList) dialog->isClosed = true;
    } else if (is(Command::Help)) {
        open(controlsDialog());
    } else {
        if (game_) {
            game_->handle(change, control);
        } else {
            library_->handle(change);
        }
    }
}

void Desktop::later(std::string failureTitle, Action action) {
    pending_.emplace_back(std::move(failureTitle), std::move(action));
}

void Desktop::afterReading(std::string failureTitle, std::function<Action()> read) {
    const auto task = std::make_shared<std::packaged_task<Action()>>(std::move(read));
    readings_.emplace_back(std::move(failureTitle), task->get_future());
    reader_.post([task] { (*task)(); });
}

void Desktop::takeReadings() {
    for (; isReading(); readings_.pop_front()) {
        const auto& [failureTitle, outcome] = readings_.front();
        if (outcome.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        later(failureTitle, [outcome = outcome] { outcome.get()(); });
    }
}

void Desktop::runPending() {
    const bool hadGame = game_ != nullptr;
    while (!pending_.empty()) {
        const auto task = std::move(pending_.front());
        pending_.pop_front();
        try {
            task.second();
        } catch (const std::exception& error) {
            tell(error.what());
            open(messageDialog(task.first, printable(error.what())));
        }
        wake();
    }
    if (hadGame && !game_) enterLibrary();
}

void Desktop::open(std::unique_ptr<Dialog> dialog) {
    dialogs_.push_back(std::move(dialog));
    notices_.clear();
    wake();
}

void Desktop::notify(const std::string& text, Action showLog) {
    notices_.add(text, std::move(showLog));
    wake();
}

void Desktop::copyToClipboard(const std::string& text) {
    notify(SDL_SetClipboardText(text.c_str()) == 0 ? "Copied" : "That could not be copied");
}

const Bindings& Desktop::bindings() const {
    return game_ ? game_->bindings() : preferences.bindings;
}

void Desktop::savePreferences() {
    try {
        if (canSavePreferences_) host::savePreferences(preferences, savedPreferences_);
        savedPreferences_ = preferences;
    } catch (const std::runtime_error& error) {
        notify(std::string("Settings were not saved: ") + error.what());
    }
}

void Desktop::play(const RunOptions& options) {
    later("The game could not be ended", [this, options] {
        const std::optional<RunOptions> previous = game_ ? std::optional(game_->options()) : std::nullopt;
        const bool isRestart = previous && previous->games.front() == options.games.front();
        std::vector<State> past = isRestart ? game_->takePast() : std::vector<State>();
        finishGame();
        try {
            startGame(options);
            game_->inheritPast(std::move(past));
        } catch (const bluetooth::SetupError& error) {
            if (isRestart) play(withoutOtherPcs(*previous));
            const bool hosts = !options.netplay.listen.empty() || !options.network.linkListen.empty();
            open(messageDialog(hosts ? "The game could not be hosted" : "The connection could not be made",
                               printable(error.what()), "",
                               hosts ? "Try another port."
                                     : "Check the invitation, and that the other player is hosting the same JAR."));
        } catch (const std::runtime_error& error) {
            if (!options.loadState.empty()) {
                return open(messageDialog("The state could not be loaded", printable(error.what()), "",
                                          "The game's own saves are as they were, so it can be started again."));
            }
            open(messageDialog("This game cannot be played", printable(error.what()), "",
                               "Softkey plays Java ME games, which come as a .jar file and sometimes a .jad beside it. "
                               "If the file is incomplete, try another copy."));
        }
    });
}

void Desktop::startGame(const RunOptions& options) {
    game_ = std::make_unique<PlayPage>(*this, options);
    if (library_) library_->leave();
    if (!speaker && !speaker.emplace().problem().empty()) {
        tell(speaker->problem());
        notify("There is no sound device, so games are silent");
    }
    preferences.notePlayed(canonicalPath(game_->jarPath()));
    savePreferences();
}

void Desktop::finishGame() {
    if (game_) tracker_.finish(game_->session());
    if (const std::unique_ptr<PlayPage> ending = std::move(game_)) exitStatus_ = ending->finish();
}

void Desktop::endGame() {
    if (library_) {
        showLibrary();
    } else {
        quit();
    }
}

void Desktop::showLibrary() {
    later("The game could not be ended", [this] { finishGame(); });
}

void Desktop::enterLibrary() {
    if (!library_) library_ = std::make_unique<LibraryPage>(*this, takesCovers_);
    library_->enter(tracker_.takePlayed());
}

void Desktop::takeDropped(const std::vector<std::string>& paths) {
    if (paths.size() != 1 || !isStateFile(paths.front())) return addPlaces(paths);
    if (!game_ || hasDialog()) return notify("That is a save state. Drop it on its game while that is playing");
    later([this, path = paths.front()] { game_->loadStateFrom(path); });
}

void Desktop::addPlaces(const std::vector<std::string>& paths) {
    afterReading("That could not be added",
                 [this, paths] { return [this, found = findPlaces(paths)] { keepPlaces(found); }; });
}

void Desktop::keepPlaces(const FoundPlaces& found) {
    for (const std::string& place : found.places) {
        const auto holds = [&place](const std::string& known) { return isWithin(place, known); };
        if (std::ranges::none_of(preferences.places, holds)) preferences.places.push_back(place);
    }
    savePreferences();
    rescan();
    // A dialog over a game refers to that game, which must therefore stay.
    if (!found.onlyGame.empty() && !(game_ && hasDialog())) return play({.games = {found.onlyGame}});
    for (const std::string& problem : found.problems) notify(problem);
    if (game_ && !found.places.empty()) notify("Added to the library");
}

void Desktop::rescan() {
    if (library_) library_->rescan();
}

void Desktop::runWidgets() {
    // A button that opened the dialog, or that it captured, must not also work it.
    const bool navigates = hasDialog() && !dialogs_.back()->isCapturing();
    controllerNavigates_ = navigates && (controllerNavigates_ || !controllers.isAnyHeld());
    gui.beginFrame(navigates, controllerNavigates_);
    if (game_) {
        game_->draw();
    } else if (library_) {
        library_->draw();
    }
    drawDialog();
    notices_.draw(gui);
    ImGui::EndFrame();
    if (ImGui::IsAnyItemActive() && !ImGui::GetIO().WantTextInput) wake();
}

void Desktop::draw() {
    lastDrawn_ = SDL_GetTicks64();
    runWidgets();
    SDL_SetRenderDrawColor(window.renderer(), kBackdrop & 0xFF, kBackdrop >> 8 & 0xFF, kBackdrop >> 16 & 0xFF, 255);
    SDL_RenderClear(window.renderer());
    if (game_) game_->drawScreens();
    gui.render();
    SDL_RenderPresent(window.renderer());
}

void Desktop::drawDialog() {
    if (!hasDialog()) return;
    Dialog& dialog = *dialogs_.back();
    dialog.draw(*this);
    if (!dialog.isClosed) return window.placement.makeRoom(dialog.wantedWindow());
    const auto place = std::ranges::find(dialogs_, &dialog, &std::unique_ptr<Dialog>::get);
    // Its textures are part of the frame that has yet to be shown.
    later([closed = std::shared_ptr(std::move(*place))] {});
    dialogs_.erase(place);
    wake();
}

}  // namespace softkey::host
