#include "midp/saves/foreign/foreign_saves.h"

#include <fmt/core.h>

#include "base/text.h"
#include "midp/saves/foreign/layout.h"
#include "midp/suite/text_encoding.h"

namespace softkey::midp {
namespace {

using Whose = StoreFiles::Whose;

// The stores that one emulator kept for one game.
struct StoreGroup {
    enum class Fit { None, Possible, Likely, Named };

    std::vector<StoreFiles> stores;
    Whose whose = Whose::Another;
    Fit fit = Fit::None;
};

std::vector<StoreFiles> findStoresIn(const SourceTree& tree, const std::string& folder, const GameClues& game) {
    // FreeJ2ME's files have no signature, so it gets only the folders that the others leave.
    for (const auto find : {findKemulatorStores, findJ2meLoaderStores, findFreej2meStores}) {
        if (std::vector<StoreFiles> stores = find(tree, folder, game); !stores.empty()) return stores;
    }
    return {};
}

bool isChosenOutright(const SourceTree& tree, const StoreFiles& store) {
    return store.gameFolder.size() <= tree.root().size();
}

std::vector<StoreGroup> findGroups(const SourceTree& tree, const GameClues& game, const std::string& onlyFile) {
    std::map<std::tuple<std::string, std::string, std::string>, StoreGroup> byGame;
    for (const auto& [folder, files] : tree.folders()) {
        for (StoreFiles& store : findStoresIn(tree, folder, game)) {
            if (!onlyFile.empty() && !store.includes(onlyFile)) continue;
            const std::string stranger = store.whose == Whose::Another ? store.owner : "";
            StoreGroup& group = byGame[{store.gameFolder, store.emulator, stranger}];
            group.whose = std::max(group.whose, store.whose);
            group.stores.push_back(std::move(store));
        }
    }
    std::vector<StoreGroup> groups;
    for (auto& [key, group] : byGame) {
        const bool isWanted = group.whose == Whose::ThisGame || isChosenOutright(tree, group.stores.front());
        if (isWanted || !std::ranges::all_of(group.stores, &StoreFiles::isDoubtful)) groups.push_back(std::move(group));
    }
    return groups;
}

StoreGroup::Fit fitOf(const StoreGroup& group, const SourceTree& tree, const GameClues& game, bool isAlone) {
    if (group.whose == Whose::ThisGame) return StoreGroup::Fit::Named;
    if (group.whose != Whose::Another && isChosenOutright(tree, group.stores.front())) return StoreGroup::Fit::Likely;
    if (std::ranges::none_of(group.stores, [&](const StoreFiles& store) { return game.mentions(store.name); }))
        return StoreGroup::Fit::None;
    // Many games have a store called "scores", so that alone does not pick one game's folder out of many.
    const bool isLikely = group.whose == Whose::Everyone || (group.whose == Whose::Unknown && isAlone);
    return isLikely ? StoreGroup::Fit::Likely : StoreGroup::Fit::Possible;
}

std::string shownName(const std::u16string& name) {
    return "\"" + excerpt(toUtf8(name)) + "\"";
}

std::string describeGroup(const StoreGroup& group, const SourceTree& tree) {
    constexpr size_t kMostNames = 3;
    const StoreFiles& last = group.stores.back();
    const std::string folder =
        isChosenOutright(tree, last) ? lastNameOf(last.gameFolder) : last.gameFolder.substr(tree.root().size() + 1);
    std::string line = excerpt(readableText(folder));
    if (!last.owner.empty()) line = excerpt(last.owner) + ", in " + line;
    line += fmt::format(" ({}): ", last.emulator);
    for (size_t index = 0; index < std::min(kMostNames, group.stores.size()); ++index)
        line += (index > 0 ? ", " : "") + shownName(group.stores[index].name);
    if (group.stores.size() > kMostNames) line += fmt::format(" and {} more", group.stores.size() - kMostNames);
    return line;
}

const StoreGroup& chooseGroup(std::vector<StoreGroup>& groups, const SourceTree& tree, const GameClues& game,
                              std::optional<size_t> choice) {
    for (StoreGroup& group : groups) group.fit = fitOf(group, tree, game, groups.size() == 1);
    std::ranges::stable_sort(groups, std::greater(), &StoreGroup::fit);
    if (choice && *choice < groups.size()) return groups[*choice];
    const bool anyFits = groups.front().fit >= StoreGroup::Fit::Likely;
    if (!choice && anyFits && (groups.size() == 1 || groups[1].fit != groups.front().fit)) return groups.front();

    std::vector<std::string> choices;
    choices.reserve(groups.size());
    for (const StoreGroup& group : groups) choices.push_back(describeGroup(group, tree));
    std::string reason =
        anyFits ? "holds several saves that may be this game's" : "holds no saves under this game's name";
    if (choice) reason = fmt::format("holds no saves with the number {}", *choice + 1);
    throw UnclearSavesError(tree.root(), reason, std::move(choices));
}

// The game asks for a store by its whole name, so what the emulator lost of that is sought among the game's strings.
std::u16string wholeNameOf(const StoreFiles& files, const std::u16string& name, const GameClues& game) {
    if (!files.spell) return name;
    const auto fits = [&](const std::u16string& each) { return files.spell(toUtf8(each)) == files.spelling; };
    if (fits(name) && game.mentions(name)) return name;
    const std::u16string number = numberAtEnd(name);
    std::set<std::u16string> guesses;
    for (const std::u16string& text : game.texts) {
        // Paths of resources and labels for the screen would often fit by chance.
        if (game.paths.contains(text) || text.ends_with(u':')) continue;
        if (fits(text)) guesses.insert(text);
        if (!number.empty() && number != name && fits(text + number)) guesses.insert(text + number);
    }
    return guesses.size() == 1 ? *guesses.begin() : name;
}

ForeignStore readChecked(const SourceTree& tree, const StoreFiles& files) {
    try {
        ForeignStore store = files.read(tree, files);
        if (store.name.empty()) throw DamagedStore("it has no name");
        const int32_t lastId = store.records.empty() ? 0 : store.records.rbegin()->first;
        // KEmulator and FreeJ2ME write the next number before they advance it.
        store.header.nextId = std::max(store.header.nextId, lastId + 1);
        return store;
    } catch (const DamagedStore& damage) {
        throw SavesError(files.folder + "/" + files.mainFile,
                         fmt::format("cannot be read as a record store of {}: {}", files.emulator, damage.what()),
                         SavesError::Cause::Damaged);
    }
}

void takeForeignStore(const SourceTree& tree, const StoreFiles& files, const GameClues& game, ForeignSaves& into) {
    const ForeignStore store = readChecked(tree, files);
    const std::u16string name = wholeNameOf(files, store.name, game);
    if (name.size() > kLongestStoreName) {
        into.notes.push_back("Left out " + shownName(name) + ", since a store's name has 32 characters at most");
        return;
    }
    if (name != store.name)
        into.notes.push_back("Took " + shownName(store.name) + " for the store that the game calls " + shownName(name));
    into.stores.apply({StoreChange::Kind::EraseStore, name});
    into.stores.apply({StoreChange::Kind::PutHeader, name, store.header});
    for (const auto& [id, data] : store.records)
        into.stores.apply({StoreChange::Kind::PutRecord, name, store.header, id, data});
    if (into.stores.size() > kSuiteQuota) throw oversizeSaves(files.gameFolder);
}

}  // namespace

std::optional<ForeignSaves> readForeignSaves(const SourceTree& tree, const GameClues& game,
                                             const ForeignRequest& request) {
    std::vector<StoreGroup> groups = findGroups(tree, game, request.file);
    if (groups.empty()) return std::nullopt;
    const StoreGroup& group = chooseGroup(groups, tree, game, request.choice);
    const StoreFiles& first = group.stores.front();
    // The second case is the folder of one of KEmulator's stores.
    ForeignSaves saves{first.emulator, {}, !request.file.empty() || first.gameFolder.size() < tree.root().size()};
    for (const StoreFiles& files : group.stores) takeForeignStore(tree, files, game, saves);
    if (saves.stores.all().empty()) throw SavesError(first.gameFolder, "its stores' names are all too long for a game");
    if (saves.isOneStore) {
        saves.notes.emplace_back("The game's other stores stay as they were; import its whole folder to take them too");
    } else if (group.whose == Whose::Everyone) {
        saves.notes.emplace_back("That KEmulator kept all games' stores together, so all of them were taken");
    } else if (group.whose != Whose::ThisGame) {
        saves.notes.push_back("They were not under this game's name: " + describeGroup(group, tree));
    }
    return saves;
}

}  // namespace softkey::midp
