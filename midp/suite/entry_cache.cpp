#include "midp/suite/entry_cache.h"

namespace softkey::midp {

std::optional<Bytes> EntryCache::read(std::string_view name) {
    const std::lock_guard lock(mutex_);
    const auto known = entries_.find(name);
    if (known != entries_.end() && known->second) return known->second;
    std::optional<Bytes> content = archive_.read(name);
    if (!content) return content;
    if (known == entries_.end()) {
        entries_.emplace(name, std::nullopt);
    } else if (content->size() <= kMostBytes - bytesHeld_) {
        bytesHeld_ += content->size();
        known->second = content;
    }
    return content;
}

}  // namespace softkey::midp
