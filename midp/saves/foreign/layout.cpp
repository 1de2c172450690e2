#include "midp/saves/foreign/layout.h"

#include <charconv>

namespace softkey::midp {

void ForeignStore::add(int32_t id, Bytes data) {
    if (id < 1 || id == INT32_MAX || records.contains(id)) throw DamagedStore("a record has a wrong number");
    size += std::ssize(data);
    if (size > kSuiteQuota) throw DamagedStore("it holds more than a game can save");
    records[id] = std::move(data);
}

bool StoreFiles::includes(const std::string& file) const {
    return file == mainFile || std::ranges::any_of(recordFiles, [&](const auto& each) { return each.second == file; });
}

Bytes StoreFiles::readRecord(const SourceTree& tree, int32_t id) const {
    const auto found = recordFiles.find(id);
    if (found == recordFiles.end())
        throw DamagedStore("the file of record " + std::to_string(id) + " should lie beside it, and is missing");
    return tree.read(folder, found->second);
}

std::map<int32_t, std::string> numberedFiles(const SourceTree::Folder& files, const std::string& prefix,
                                             std::string_view suffix) {
    std::map<int32_t, std::string> numbered;
    for (auto each = files.lower_bound(prefix); each != files.end() && each->first.starts_with(prefix); ++each) {
        const std::string& name = each->first;
        int32_t id = 0;
        const char* const end = std::from_chars(name.data() + prefix.size(), name.data() + name.size(), id).ptr;
        if (id > 0 && std::string_view(name).substr(end - name.data()) == suffix) numbered[id] = name;
    }
    return numbered;
}

}  // namespace softkey::midp
