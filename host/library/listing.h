#pragma once

// Which of the collection's titles are shown, and in what order.

#include <array>
#include <string>
#include <vector>

#include "host/library/collection.h"

namespace softkey::host {

enum class Shelf { All, Favourites, Recent, Hidden };
enum class Order { Name, LastPlayed, PlayTime, Newest, Vendor, Screen };
enum class Filter { ThreeD, Bluetooth, Touch, Works, Doubtful, Duplicates };

// For the player, in the order of the enums.
inline constexpr std::array kShelfLabels{"All games", "Favourites", "Recent", "Hidden"};
inline constexpr std::array kOrderLabels{"Name", "Last played", "Play time", "Newest file", "Vendor", "Screen size"};
inline constexpr std::array kFilterLabels{"3D", "Bluetooth", "Touch", "Works", "May not run", "Duplicates"};

struct Query {
    // Words, each of which a build must have somewhere.
    std::string text;
    Shelf shelf = Shelf::All;
    Order order = Order::Name;
    std::array<bool, kFilterLabels.size()> filters{};
    // How many of the recently played go in a row of their own, above the whole collection.
    int recentRow = 0;

    bool has(Filter filter) const { return filters[static_cast<size_t>(filter)]; }
    // "Works" and "May not run" put each other off.
    void toggle(Filter filter);
    bool isNarrowed() const { return !text.empty() || filters != Query().filters; }
    bool operator==(const Query&) const = default;
};

// A title, by the best of its builds that the query asks for. It is good until the collection next changes.
struct Card {
    const OwnedTitle* title;
    const OwnedBuild* build;

    const LibraryEntry& entry() const { return *build->entry; }
};

struct Listing {
    struct Section {
        const char* heading;
        int first;
        int end;
    };

    std::vector<Card> cards;
    std::vector<Section> sections;
    // The cards of the recently played, which come first and again among the rest.
    int recentCount = 0;
    // Of titles, whatever the search and the filters.
    std::array<int, kShelfLabels.size()> shelfSizes{};
};

Listing listTitles(const Collection& collection, const Query& query);

}  // namespace softkey::host
