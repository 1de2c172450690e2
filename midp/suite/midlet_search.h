#pragma once

#include "midp/suite/suite.h"

namespace softkey::midp {

// The MIDlet-n attributes, by n.
std::map<int, MidletEntry> declaredMidlets(const Attributes& attributes);
bool holdsClass(const Jar& jar, const MidletEntry& midlet);

// The declared MIDlets, with wrong class names put right where the JAR shows how. If none can run, the classes that
// extend MIDlet. Each repair adds a note.
std::vector<MidletEntry> findMidlets(const Jar& jar, const Attributes& descriptor, const Attributes& manifest,
                                     std::vector<std::string>& notes);

// The kind of phone that a JAR with no MIDlet was made for, such as DoJa. Empty if its classes do not show it.
std::string_view otherPlatformOf(const Jar& jar);

}  // namespace softkey::midp
