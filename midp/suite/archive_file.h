#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "midp/suite/suite.h"

namespace softkey::midp {

// Throws SuiteError.
Bytes readSuiteFile(const std::string& path);

// An opened JAR, or a ZIP of games: they are passed round with their JADs and notes, singly or by the hundred, and one
// ZIP may hold others. Faults are SuiteErrors.
class ArchiveFile {
public:
    // The JAD that goes with it.
    struct Jad {
        Attributes attributes;
        // Empty unless it is a file of its own.
        std::string path;
        // Why it could not be read.
        std::string problem;
    };

    // It reads no file.
    ArchiveFile(std::string path, Bytes bytes, Jad jad, const ArchiveFile* outer = nullptr);
    // Reads the JAD of the same name beside it.
    static ArchiveFile withJadBeside(const std::string& path, Bytes bytes);

    const std::string& path() const { return path_; }
    const Jar& jar() const { return *jar_; }

    // The entries that may be games. A game has none.
    const std::vector<std::string>& members() const { return members_; }
    ArchiveFile openMember(const std::string& member) const;
    // No more members can then be opened.
    bool hasUnpackedTooMuch() const;
    // Goes on through the ZIPs that the path names.
    ArchiveFile openPath(const std::string& inner) const;

    // The game that it is, or the only one that it holds.
    Suite toSuite() const;

private:
    void findMembers();
    void pairJads();
    Bytes readEntry(const std::string& entry) const;
    Suite ownSuite() const;

    std::string path_;
    std::shared_ptr<const Jar> jar_;
    Jad jad_;
    // How many ZIPs it lies inside.
    int depth_;
    // Bytes so far, shared with the ZIPs around it and inside it.
    std::shared_ptr<uint64_t> unpacked_;
    std::vector<std::string> members_;
    // From a member to its JAD.
    std::map<std::string, std::string> jads_;
};

}  // namespace softkey::midp
