#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <thread>

#include "base/hashes.h"
#include "base/os/files.h"
#include "host/library/listing.h"
#include "host/library/places.h"
#include "tests/cli/windowed_program.h"

namespace softkey::contract {

// A home with a folder "games".
struct LibraryHome : WindowedProgram {
    // Adds a JAR that differs from all others, with a JAD that has these attributes too.
    void addGame(const std::string& file, const std::string& name, const std::string& attributes = "") const {
        write("games/" + file + ".jar", file + read("probe.jar"));
        write("games/" + file + ".jad", "MIDlet-Name: " + name + "\nMIDlet-1: Still, , probe.Still\nMIDlet-Jar-URL: " +
                                            file + ".jar\n" + attributes);
    }
    std::string gamePath(const std::string& file) const { return host::canonicalPath(path("games/" + file + ".jar")); }
    std::string hashOf(const std::string& file) const { return sha256Hex(asBytes(read("games/" + file + ".jar"))); }
    host::MarkFiles markFiles() const { return host::MarkFiles(path("data/softkey")); }
    host::Marks marksOf(const std::string& file) const { return markFiles().read(hashOf(file)); }
    bool exists(const std::string& name) const { return std::filesystem::exists(path(name)); }

    // Scans as a new start does.
    host::ScanResult scan(std::vector<std::string> places = {}) const {
        host::LibraryScanner scanner(path("cache/softkey"));
        places.push_back(path("games"));
        scanner.scan(places);
        REQUIRE(comesTrue([&scanner] { return !scanner.isScanning(); }));
        return scanner.collect().value_or(host::ScanResult());
    }
    std::unique_ptr<host::Collection> open(const std::vector<std::string>& places = {}) const {
        auto collection = std::make_unique<host::Collection>(host::Collection::Setup{path("data/softkey"), samples()});
        collection->replace(scan(places).titles);
        return collection;
    }
    static std::string samples() { return host::canonicalPath(PROBE_FOLDER "/../../samples"); }
};

// The files of the cards, in order, without their endings.
inline std::string listed(const host::Collection& collection, const host::Query& query = {}) {
    std::string files;
    for (const host::Card& card : listTitles(collection, query).cards)
        files += (files.empty() ? "" : " ") + card.entry().fileName().substr(0, card.entry().fileName().rfind('.'));
    return files;
}

inline host::Query only(host::Filter filter) {
    host::Query query;
    query.toggle(filter);
    return query;
}

}  // namespace softkey::contract
