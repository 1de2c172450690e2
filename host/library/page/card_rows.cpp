#include "host/library/page/card_rows.h"

#include <algorithm>

namespace softkey::host {

CardRows::CardRows(const Listing& listing, Measures measures) {
    for (const Listing::Section& section : listing.sections) {
        height_ += measures.headingHeight;
        for (int first = section.first; first < section.end; first += measures.columns) {
            rows_.push_back({first, std::min(first + measures.columns, section.end), height_,
                             first == section.first ? section.heading : nullptr});
            height_ += measures.rowHeight;
        }
    }
}

int CardRows::rowOfCard(int card) const {
    return std::max(0, static_cast<int>(std::ranges::upper_bound(rows_, card, {}, &Row::first) - rows_.begin()) - 1);
}

int CardRows::rowAt(float y) const {
    return std::max(0, static_cast<int>(std::ranges::upper_bound(rows_, y, {}, &Row::top) - rows_.begin()) - 1);
}

int CardRows::cardBelow(int card, int rows) const {
    if (rows_.empty()) return 0;
    const int from = rowOfCard(card);
    const Row& to = rows_[std::clamp(from + rows, 0, static_cast<int>(rows_.size()) - 1)];
    return std::min(to.first + card - rows_[from].first, to.end - 1);
}

}  // namespace softkey::host
