#include "host/library/listing.h"

#include <algorithm>
#include <sstream>

#include "base/text.h"
#include "host/core/titles/title_names.h"

namespace softkey::host {
namespace {

bool isOnShelf(const OwnedTitle& title, Shelf shelf) {
    if (title.isHidden != (shelf == Shelf::Hidden)) return false;
    return (shelf != Shelf::Favourites || title.isFavourite) && (shelf != Shelf::Recent || title.lastPlayed > 0);
}

bool passesFilters(const Card& card, const Query& query) {
    const Build& build = card.entry().build;
    const Health health = card.build->health;
    const bool isWhat[] = {build.is3d,
                           build.hasBluetooth,
                           build.hasTouch,
                           health == Health::Works,
                           health == Health::Doubtful || health == Health::Unplayable,
                           card.title->duplicates > 0};
    for (size_t index = 0; index < query.filters.size(); ++index) {
        if (query.filters[index] && !isWhat[index]) return false;
    }
    return true;
}

std::vector<std::string> searchWords(const std::string& text) {
    std::istringstream stream(foldedCase(text));
    std::vector<std::string> words;
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

const OwnedBuild* bestMatch(const OwnedTitle& title, const Query& query, const std::vector<std::string>& words) {
    const std::string ownName = words.empty() ? "" : foldedCase(title.ownName);
    for (const OwnedBuild& build : title.builds) {
        const auto has = [&](const std::string& word) {
            return build.entry->searchText.find(word) != std::string::npos || ownName.find(word) != std::string::npos;
        };
        if (passesFilters({&title, &build}, query) && std::ranges::all_of(words, has)) return &build;
    }
    return nullptr;
}

// Cards that are equal by it stay in the order of their names.
template <class Key>
void sortFalling(std::vector<Card>& cards, const Key& keyOf) {
    std::ranges::stable_sort(cards, std::greater(), keyOf);
}

void sortByVendor(std::vector<Card>& cards) {
    std::vector<std::pair<std::string, Card>> keyed;
    keyed.reserve(cards.size());
    for (const Card& card : cards) {
        const std::string& vendor = card.entry().build.vendor;
        keyed.emplace_back(vendor.empty() ? "\xFF" : foldedCase(vendor), card);
    }
    std::ranges::stable_sort(keyed, {}, &std::pair<std::string, Card>::first);
    std::ranges::transform(keyed, cards.begin(), &std::pair<std::string, Card>::second);
}

void sortCards(std::vector<Card>& cards, Order order) {
    switch (order) {
        case Order::Name: return;
        case Order::LastPlayed: return sortFalling(cards, [](const Card& card) { return card.title->lastPlayed; });
        case Order::PlayTime: return sortFalling(cards, [](const Card& card) { return card.title->secondsPlayed; });
        case Order::Newest: return sortFalling(cards, [](const Card& card) { return card.entry().modified; });
        case Order::Vendor: return sortByVendor(cards);
        case Order::Screen:
            return sortFalling(cards, [](const Card& card) {
                const midp::ScreenSize screen = card.entry().build.screen;
                return std::pair(screen.width * screen.height, screen.width);
            });
    }
}

// The one that shows most of what Softkey does comes first, as it is what a newcomer will try.
void sortSamples(std::vector<Card>& cards) {
    sortFalling(cards, [](const Card& card) {
        return std::pair(card.entry().build.is3d + card.entry().build.hasBluetooth, card.entry().bytes);
    });
}

std::vector<Card> recentCards(const Collection& collection, size_t most) {
    std::vector<Card> cards;
    for (const OwnedTitle* title : collection.titles()) {
        if (isOnShelf(*title, Shelf::Recent)) cards.push_back({title, &title->builds.front()});
    }
    sortCards(cards, Order::LastPlayed);
    cards.resize(std::min(cards.size(), most));
    return cards;
}

void addSection(Listing& listing, const char* heading, const std::vector<Card>& cards) {
    if (cards.empty()) return;
    const int first = static_cast<int>(listing.cards.size());
    listing.cards.insert(listing.cards.end(), cards.begin(), cards.end());
    listing.sections.push_back({heading, first, static_cast<int>(listing.cards.size())});
}

}  // namespace

void Query::toggle(Filter filter) {
    filters[static_cast<size_t>(filter)] = !has(filter);
    if (filter == Filter::Works) filters[static_cast<size_t>(Filter::Doubtful)] = false;
    if (filter == Filter::Doubtful) filters[static_cast<size_t>(Filter::Works)] = false;
}

Listing listTitles(const Collection& collection, const Query& query) {
    const std::vector<std::string> words = searchWords(query.text);
    const bool isWhole = query.shelf == Shelf::All && !query.isNarrowed();
    const Order order = query.shelf == Shelf::Recent ? Order::LastPlayed : query.order;
    const bool setsSamplesApart = isWhole && order == Order::Name;
    Listing listing;
    std::vector<Card> games;
    std::vector<Card> samples;
    std::vector<Card> unplayable;
    for (const OwnedTitle* title : collection.titles()) {
        for (size_t shelf = 0; shelf < listing.shelfSizes.size(); ++shelf)
            listing.shelfSizes[shelf] += isOnShelf(*title, static_cast<Shelf>(shelf));
        const OwnedBuild* const build = isOnShelf(*title, query.shelf) ? bestMatch(*title, query, words) : nullptr;
        if (!build) continue;
        std::vector<Card>& playable = title->isSample && setsSamplesApart ? samples : games;
        (build->health == Health::Unplayable ? unplayable : playable).push_back({title, build});
    }
    sortCards(games, order);
    sortSamples(samples);
    if (setsSamplesApart) addSection(listing, "Recently played", recentCards(collection, query.recentRow));
    listing.recentCount = static_cast<int>(listing.cards.size());
    addSection(listing, query.isNarrowed() ? "Matches" : kShelfLabels[static_cast<size_t>(query.shelf)], games);
    addSection(listing, "Samples", samples);
    addSection(listing, "Cannot be played", unplayable);
    return listing;
}

}  // namespace softkey::host
