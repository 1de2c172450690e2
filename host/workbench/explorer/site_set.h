#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "vm/coverage.h"

namespace softkey::host {

// Places in a game's code, as vm::Coverage numbers them.
class SiteSet {
public:
    void insert(vm::Coverage::Site site) {
        if (site / 64 >= words_.size()) words_.resize(site / 64 + 1);
        words_[site / 64] |= uint64_t{1} << site % 64;
    }

    int size() const { return countOutside({}); }
    int countOutside(const SiteSet& other) const {
        int count = 0;
        for (size_t at = 0; at < words_.size(); ++at) count += std::popcount(words_[at] & ~other.word(at));
        return count;
    }
    void add(const SiteSet& other) {
        words_.resize(std::max(words_.size(), other.words_.size()));
        for (size_t at = 0; at < words_.size(); ++at) words_[at] |= other.word(at);
    }
    SiteSet operator&(const SiteSet& other) const {
        SiteSet common = *this;
        for (size_t at = 0; at < words_.size(); ++at) common.words_[at] &= other.word(at);
        return common;
    }
    void forEach(const auto& visit) const {
        for (size_t at = 0; at < words_.size(); ++at) {
            for (uint64_t left = words_[at]; left != 0; left &= left - 1) visit(64 * at + std::countr_zero(left));
        }
    }

private:
    uint64_t word(size_t at) const { return at < words_.size() ? words_[at] : 0; }

    std::vector<uint64_t> words_;
};

}  // namespace softkey::host
