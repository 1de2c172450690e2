#include "host/library/covers/title_screen.h"

#include <algorithm>
#include <cmath>

#include "base/os/priority.h"
#include "base/os/process.h"
#include "base/os/sandbox/sandbox.h"
#include "host/core/fitting/fitting.h"
#include "host/core/fitting/unseen_phone.h"
#include "host/core/session/pictures.h"
#include "host/core/settings/folders.h"
#include "host/core/settings/settings_file.h"
#include "host/core/titles/build.h"
#include "host/library/covers/cover_pictures.h"
#include "midp/graphics/surface.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;

constexpr Time kCoverBeat = 500ms;
constexpr int kMostCoverBeats = 90;
// A PC takes about a tenth of it. See UnseenPhone::effort.
constexpr Time kMostCoverEffort = 12s;
// A logo goes by itself in about this many beats. What stays for longer is waiting for a key.
constexpr int kBeatsOfLogo = 7;
constexpr double kRichnessOfTitle = 3.5;
constexpr int kMostRichWaits = 3;

// A title screen is rich in colour and stays for a while. A question or two may come before it, and menus after.
double meritOfPicture(double richness, int beatsHeld, int presses) {
    return richness + 0.3 * beatsHeld - 0.2 * presses - 0.4 * std::max(0, presses - 2);
}

// Each of these gets some games past "Sound?" or "Language".
void answerQuestion(UnseenPhone& unseen, int presses) {
    using enum midp::Key;
    constexpr std::optional<midp::Key> kTap;
    constexpr std::optional<midp::Key> kAnswers[] = {Fire, Soft1, Num5, Fire, kTap, Soft1, Soft2};
    if (const std::optional<midp::Key> key = kAnswers[presses % std::ssize(kAnswers)]) {
        unseen.press(*key, kCoverBeat);
    } else {
        unseen.tapCentre(kCoverBeat);
    }
}

Bitmap findTitleScreen(UnseenPhone& unseen) {
    Phone& phone = unseen.phone();
    Bitmap best;
    double bestMerit = 0;
    double lastRichness = 0;
    int beatsHeld = 0;
    int presses = 0;
    int richWaits = 0;
    for (int beat = 0; beat < kMostCoverBeats && unseen.effort() < kMostCoverEffort && !phone.isOff(); ++beat) {
        if (beatsHeld < kBeatsOfLogo) {
            unseen.runFor(kCoverBeat);
        } else {
            answerQuestion(unseen, presses++);
            beatsHeld = 0;
        }
        const double richness = richnessOf(phone.picture().pixels());
        // A screen that blinks or has something moving on it keeps nearly the same colours.
        beatsHeld = std::abs(richness - lastRichness) < 0.3 ? beatsHeld + 1 : 0;
        lastRichness = richness;
        const double merit = meritOfPicture(richness, beatsHeld, presses);
        if (richness >= kLeastRichness && (best.pixels.empty() || merit > bestMerit)) {
            best = phone.picture().pixels();
            bestMerit = merit;
        }
        // The first may be only a question on a painted ground.
        if (richness >= kRichnessOfTitle && beatsHeld >= kBeatsOfLogo && ++richWaits == kMostRichWaits) break;
    }
    return best;
}

// Empty if it works.
std::string faultInCoverRun(Phone& phone, bool showedAnything) {
    if (!phone.diagnosis().empty()) return phone.diagnosis();
    if (phone.status() == PhoneStatus::Crashed && phone.hasSettled()) return "it crashed";
    if (showedAnything) return {};
    return phone.status() == PhoneStatus::Exited ? "it ended at once" : "it showed nothing";
}

}  // namespace

TitleScreen takeTitleScreen(const std::shared_ptr<const Game>& game, GameSettings settings) {
    for (const char* name : {"allow-network", "cpu-speed", "renderer"}) settings.erase(name);
    const int turns = game->quarterTurns(settings);
    for (const char* name : kSettingsUnseenByGame) settings.erase(name);
    settings.set("quirks.slow-display", "true");
    UnseenPhone unseen(game, settings, 1);
    const Bitmap picture = findTitleScreen(unseen);
    const std::string fault = faultInCoverRun(unseen.phone(), !picture.pixels.empty());
    return {turnedClockwise(picture, turns),
            {fault.empty() ? CoverRun::Outcome::Works : CoverRun::Outcome::Fails, fault,
             unseen.phone().handset().screen, describeBuild(*game).maker, game->explainHandset({})}};
}

int runCoverProcess() {
    becomeWorker(30s);
    lowerThreadPriority();
    const std::shared_ptr<const Game> game = openGame(readStandardInput());
    GameSettings settings = game->settingsBeside();
    settings.overlay(loadGameSettings(game->settingsPath()));
    const CoverFiles files(cacheFolder());
    enterSandbox({.ownFolders = {files.folder(), FitCache::usual().folder}});
    // The fit is cached, so the game also starts sooner when it is first played.
    const TitleScreen taken = takeTitleScreen(fitGame(game, settings, 1), settings);
    if (!taken.picture.pixels.empty()) savePicture(files.picturePath(game->sha256), taken.picture);
    files.writeRun(game->sha256, taken.run);
    return 0;
}

}  // namespace softkey::host
