#pragma once

#include <vector>

#include "host/library/listing.h"

namespace softkey::host {

// Where the cards of a listing lie: in rows, with each section starting a new one under its heading.
class CardRows {
public:
    struct Measures {
        int columns = 1;
        float rowHeight = 1;
        float headingHeight = 0;

        bool operator==(const Measures&) const = default;
    };
    struct Row {
        int first;
        int end;
        float top;
        // Null unless it starts a section.
        const char* heading;
    };

    CardRows() = default;
    CardRows(const Listing& listing, Measures measures);

    const std::vector<Row>& rows() const { return rows_; }
    float height() const { return height_; }
    // These two give the nearest row for what lies outside. There must be a row.
    int rowOfCard(int card) const;
    int rowAt(float y) const;
    // The card so many rows further down, in the same column if that row reaches so far.
    int cardBelow(int card, int rows) const;

private:
    std::vector<Row> rows_;
    float height_ = 0;
};

}  // namespace softkey::host
