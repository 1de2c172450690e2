#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "midp/suite/attributes.h"
#include "midp/suite/jar.h"

namespace softkey::midp {

// The message is one line that names the file and the cause.
class SuiteError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// For a ZIP from which one game must be chosen.
class SeveralGamesError : public SuiteError {
public:
    using SuiteError::SuiteError;
};

struct MidletEntry {
    std::string name;
    std::string icon;
    // With dots: "a.b.C".
    std::string className;
};

// A JAR together with its JAD, if it has one.
struct Suite {
    static constexpr size_t kMaxFileSize = 256 << 20;

    // What opens it again. A game in a ZIP of many is named as if the ZIP were a folder: "pack.zip/racing/rally.jar".
    std::string jarPath;
    // The JAR's path inside that file, if that is a ZIP of one game.
    std::string innerJar;
    // Empty if there is none.
    std::string jadPath;
    std::shared_ptr<const Jar> jar;
    // The manifest's and the JAD's; the JAD wins.
    Attributes attributes;
    // At least one.
    std::vector<MidletEntry> midlets;
    // What was wrong with the files and how it was got round, a line each.
    std::vector<std::string> notes;

    // MIDlet-Name, or else the first MIDlet's.
    std::string name() const;
    // Empty if it is absent.
    std::string attribute(std::string_view name) const { return findAttribute(attributes, name).value_or(""); }
    std::string vendor() const { return attribute("MIDlet-Vendor"); }
    // The file of the suite's icon, or else of a MIDlet's.
    std::optional<Bytes> readIcon() const;
};

// Takes a JAD, a JAR (and then the JAD of the same name beside it), a ZIP that holds one game, or the path of a game
// inside a ZIP. Throws SuiteError.
Suite openSuite(const std::string& path);
// Takes the bytes of a JAR or of a ZIP that holds one game, and those of a JAD if there is one. It reads no file: the
// name serves for messages and for the guess of the handset.
Suite openSuite(const std::string& name, Bytes archive, ByteView jad = {});

// Throws a SuiteError.
[[noreturn]] void refuseSuite(const std::string& path, std::string_view cause);

}  // namespace softkey::midp
