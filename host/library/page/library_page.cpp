#include "host/library/page/library_page.h"

#include <algorithm>
#include <utility>

#include "host/core/settings/folders.h"
#include "host/library/places.h"
#include "host/run/terminal.h"

namespace softkey::host {
namespace {

std::string playersLanguage() {
    const std::unique_ptr<SDL_Locale, void (*)(void*)> locales(SDL_GetPreferredLocales(), SDL_free);
    const bool isKnown = locales && locales->language && std::string_view(locales->language).size() == 2;
    return isKnown ? locales->language : "en";
}

}  // namespace

LibraryPage::LibraryPage(Desktop& desktop, bool mayTakeCovers)
    : desktop_(desktop),
      mayTakeCovers_(mayTakeCovers),
      scanner_(cacheFolder()),
      collection_({dataFolder(), samplesFolder(), playersLanguage()}),
      launcher_(desktop),
      textures_(desktop.window, collection_, cacheFolder()),
      coverMaker_(cacheFolder()) {
    try {
        keptSettings_ = settings_ = loadViewSettings();
    } catch (const std::runtime_error& error) {
        tell(error.what());
        desktop.notify(error.what());
    }
    rescan();
}

void LibraryPage::enter(const std::set<std::string>& played) {
    Window& window = desktop_.window;
    window.setSubject({});
    window.placement.show("library", {static_cast<int>(1180 * window.zoom()), static_cast<int>(680 * window.zoom())});
    query_.text.clear();
    collect();
    for (const std::string& hash : played) {
        collection_.rereadMarks(hash);
        textures_.refresh(hash);
    }
    relist();
    if (!played.empty() && !desktop_.preferences.recent.empty()) selectedPath_ = desktop_.preferences.recent.front();
    listedRevision_.reset();
    mustShowSelection_ = true;
}

void LibraryPage::leave() {
    coverMaker_.stop();
    heldButton_.reset();
}

void LibraryPage::rescan() {
    std::vector<std::string> places = desktop_.preferences.recent;
    places.push_back(samplesFolder());
    places.insert(places.end(), desktop_.preferences.places.begin(), desktop_.preferences.places.end());
    scanner_.scan(places);
}

bool LibraryPage::update() {
    keepSettings();
    bool hasNews = collect();
    hasNews |= relist();
    hasNews |= repeatHeldButton();
    if (std::exchange(areCoverOrdersStale_, false)) orderCovers();
    return std::exchange(owesFrame_, false) || hasNews;
}

int LibraryPage::idleMillis() const {
    // Signals do not end SDL's wait.
    constexpr int kLongestMillis = 100;
    constexpr int kWhileBusyMillis = 16;
    if (owesFrame_) return 0;
    const bool isBusy = isScanning_ || heldButton_ || textures_.isLoading();
    return isBusy ? kWhileBusyMillis : kLongestMillis;
}

bool LibraryPage::collect() {
    bool hasNews = std::exchange(isScanning_, scanner_.isScanning()) != isScanning_;
    collection_.setRecent(desktop_.preferences.recent);
    if (std::optional<ScanResult> findings = scanner_.collect()) {
        collection_.replace(std::move(findings->titles));
        skipped_ = std::move(findings->skipped);
    }
    for (const CoverMaker::Taken& taken : coverMaker_.collect()) {
        collection_.noteCoverRun(taken.hash, taken.run);
        textures_.refresh(taken.hash);
        retakes_.erase(taken.hash);
    }
    for (const std::string& fault : collection_.takeFaults()) {
        tell(fault);
        desktop_.notify("A game's marks could not be kept: " + fault);
    }
    hasNews |= textures_.collect();
    return hasNews;
}

void LibraryPage::keepSettings() {
    if (std::exchange(keptSettings_, settings_) == settings_) return;
    if (!settings_.takesCovers) coverMaker_.stop();
    areCoverOrdersStale_ = true;
    writer_.post([settings = settings_] {
        try {
            saveViewSettings(settings);
        } catch (const std::runtime_error& error) {
            tell(error.what());
        }
    });
}

bool LibraryPage::relist() {
    query_.order = settings_.order;
    query_.recentRow = settings_.isList ? 0 : measures_.columns;
    if (query_ == listedQuery_ && listedRevision_ == collection_.revision() && measures_ == listedMeasures_)
        return false;
    const bool wasInRecentRow = selected_ < listing_.recentCount;
    // A search that has ended leaves its find selected. A new one, like a new order, starts at the top.
    const bool isNewSearch = query_.text != listedQuery_.text && !query_.text.empty();
    if (isNewSearch || query_.order != listedQuery_.order || query_.shelf != listedQuery_.shelf) selectedPath_.clear();
    const bool isAskedAnew = query_ != listedQuery_;
    mustShowSelection_ |= isAskedAnew || measures_ != listedMeasures_;
    listing_ = listTitles(collection_, query_);
    rows_ = CardRows(listing_, measures_);
    listedQuery_ = query_;
    listedRevision_ = collection_.revision();
    listedMeasures_ = measures_;
    areCoverOrdersStale_ = true;

    const std::vector<Card>& cards = listing_.cards;
    const OwnedTitle* const title = selectedPath_.empty() ? nullptr : collection_.titleOf(selectedPath_);
    const auto from = cards.begin() + (wasInRecentRow ? 0 : listing_.recentCount);
    const auto found = std::ranges::find(from, cards.end(), title, &Card::title);
    if (found != cards.end()) {
        // Games that arrive from a scan must not push it off the screen.
        const bool wasShown = selected_ >= firstShown_ && selected_ < endShown_;
        mustShowSelection_ |= wasShown && found - cards.begin() != selected_;
        selected_ = static_cast<int>(found - cards.begin());
    } else if (selectedPath_.empty() || isAskedAnew) {
        selected_ = 0;
    } else {
        // It has been hidden or removed, and its neighbour takes its place.
        selected_ = std::max(0, std::min(selected_, static_cast<int>(cards.size()) - 1));
    }
    return true;
}

void LibraryPage::select(int index) {
    if (listing_.cards.empty()) return;
    selected_ = std::clamp(index, 0, static_cast<int>(listing_.cards.size()) - 1);
    selectedPath_ = listing_.cards[selected_].entry().path;
    mustShowSelection_ = true;
}

const Card* LibraryPage::selected() {
    relist();
    return listing_.cards.empty() ? nullptr : &listing_.cards[selected_];
}

bool LibraryPage::lacksCover(const OwnedBuild& build) const {
    return !build.original && build.entry->problem.empty() && !build.entry->coverRun;
}

void LibraryPage::orderCovers() {
    // Each cover that arrives brings a new list.
    constexpr size_t kMostOrders = 16;
    coversLeft_ = 0;
    if (!mayTakeCovers_) return;
    std::vector<CoverMaker::Order> orders;
    const auto order = [&](const OwnedBuild& build) {
        if (orders.size() == kMostOrders || !lacksCover(build)) return;
        const bool isRetake = retakes_.contains(build.entry->hash());
        if (settings_.takesCovers || isRetake) orders.push_back({build.entry->path, build.entry->hash(), isRetake});
    };
    // What is on the screen comes first, then what is below it, and then all the rest.
    if (const Card* const card = selected()) order(*card->build);
    for (int index = firstShown_; index < std::ssize(listing_.cards); ++index) order(*listing_.cards[index].build);
    for (const OwnedTitle* title : collection_.titles()) {
        if (!title->isHidden) order(title->builds.front());
    }
    for (const OwnedTitle* title : collection_.titles()) {
        for (const OwnedBuild& build : title->builds) {
            if (title->isHidden || !lacksCover(build)) continue;
            order(build);
            coversLeft_ += settings_.takesCovers;
        }
    }
    coverMaker_.order(orders);
    owesFrame_ = true;
}

}  // namespace softkey::host
