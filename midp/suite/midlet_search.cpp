#include "midp/suite/midlet_search.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "base/text.h"
#include "midp/suite/class_outline.h"
#include "vm/classfile/descriptor.h"

namespace softkey::midp {
namespace {

// The most that a user can choose by number.
constexpr size_t kMaxMidlets = 999;

std::string simpleName(const std::string& className) {
    return className.substr(className.rfind('.') + 1);
}

// "Name, icon, class". A name may hold commas, and the comma after it may be absent.
MidletEntry parseMidletEntry(std::string_view value) {
    MidletEntry entry;
    const auto takeLastField = [&value] {
        const size_t comma = value.rfind(',');
        const std::string_view field = trim(value.substr(comma + 1));
        value = value.substr(0, comma == std::string_view::npos ? 0 : comma);
        return std::string(field);
    };
    if (std::ranges::count(value, ',') > 2 && value.ends_with(',')) value.remove_suffix(1);
    entry.className = vm::dotted(takeLastField());
    std::erase_if(entry.className, [](char c) { return c == ' ' || c == '\t'; });
    if (entry.className.starts_with('.')) entry.className.erase(0, 1);
    if (entry.className.ends_with(".class")) entry.className.resize(entry.className.rfind('.'));
    if (value.find(',') != std::string_view::npos) entry.icon = takeLastField();
    entry.name = trim(value).empty() ? simpleName(entry.className) : trim(value);
    return entry;
}

// Reads each class once, however many others extend it.
class Hierarchy {
public:
    explicit Hierarchy(const Jar& jar) : jar_(jar) {}

    bool canRun(const MidletEntry& midlet) { return isMidletClass(vm::slashed(midlet.className), true); }

    std::vector<std::string> midletClasses() {
        std::vector<std::string> found;
        for (const std::string& name : jar_.classNames()) {
            if (found.size() < kMaxMidlets && isMidletClass(name, false)) found.push_back(vm::dotted(name));
        }
        return found;
    }

private:
    // A class that cannot be read, or whose base lies outside the JAR, gets the benefit of the doubt if `declared`.
    bool isMidletClass(const std::string& name, bool declared) {
        constexpr int kDeepestHierarchy = 32;
        std::string current = name;
        for (int depth = 0; depth < kDeepestHierarchy; ++depth) {
            if (current == "javax/microedition/midlet/MIDlet") return true;
            if (!jar_.hasClass(current)) return declared && depth > 0 && !current.starts_with("java");
            const auto [place, isNew] = outlines_.try_emplace(current);
            std::optional<ClassOutline>& outline = place->second;
            if (isNew) outline = outlineClass(jar_, current);
            if (!outline) return declared;
            if (outline->name != current || (depth == 0 && outline->isAbstract)) return false;
            current = outline->superName;
        }
        return false;
    }

    const Jar& jar_;
    std::map<std::string, std::optional<ClassOutline>> outlines_;
};

}  // namespace

std::map<int, MidletEntry> declaredMidlets(const Attributes& attributes) {
    constexpr std::string_view kPrefix = "midlet-";
    std::map<int, MidletEntry> midlets;
    for (const auto& [name, value] : attributes) {
        if (midlets.size() == kMaxMidlets) break;
        if (!asciiLower(name).starts_with(kPrefix) || name.size() == kPrefix.size()) continue;
        int number = 0;
        const char* const end = name.data() + name.size();
        if (std::from_chars(name.data() + kPrefix.size(), end, number).ptr == end)
            midlets[number] = parseMidletEntry(value);
    }
    return midlets;
}

bool holdsClass(const Jar& jar, const MidletEntry& midlet) {
    return jar.hasClass(vm::slashed(midlet.className));
}

std::string_view otherPlatformOf(const Jar& jar) {
    // What the main class of a program extends on each.
    constexpr std::pair<std::string_view, std::string_view> kBaseClasses[] = {
        {"com/nttdocomo/ui/IApplication", "DoJa, the Java of NTT DoCoMo's i-mode phones"},
        {"com/nttdocomo/ui/MApplication", "DoJa, the Java of NTT DoCoMo's i-mode phones"},
        {"com/docomostar/StarApplication", "Star, NTT DoCoMo's successor to DoJa"},
        {"org/kwis/msp/lcdui/Jlet", "WIPI, the platform of Korean phones"},
        {"net/rim/device/api/ui/UiApplication", "BlackBerry's own API"},
    };
    for (const std::string& name : jar.classNames()) {
        const std::optional<ClassOutline> outline = outlineClass(jar, name);
        for (const auto& [base, platform] : kBaseClasses) {
            if (outline && outline->superName == base) return platform;
        }
    }
    return {};
}

std::vector<MidletEntry> findMidlets(const Jar& jar, const Attributes& descriptor, const Attributes& manifest,
                                     std::vector<std::string>& notes) {
    Hierarchy hierarchy(jar);
    std::map<int, MidletEntry> declared = declaredMidlets(descriptor);
    for (const auto& [number, entry] : declaredMidlets(manifest)) {
        const auto [place, isNew] = declared.emplace(number, entry);
        if (!isNew && !hierarchy.canRun(place->second) && hierarchy.canRun(entry)) place->second = entry;
    }
    const auto runs = [&](const auto& numbered) { return hierarchy.canRun(numbered.second); };
    const bool allRun = !declared.empty() && std::ranges::all_of(declared, runs);
    const std::vector<std::string> classes = allRun ? std::vector<std::string>() : hierarchy.midletClasses();

    std::vector<MidletEntry> midlets;
    for (auto& [number, entry] : declared) {
        if (!allRun && !hierarchy.canRun(entry)) {
            const std::string wanted = asciiLower(simpleName(entry.className));
            auto found = std::ranges::find(classes, wanted, [](auto& name) { return asciiLower(simpleName(name)); });
            if (declared.size() == 1 && classes.size() == 1) found = classes.begin();
            notes.push_back(fmt::format("MIDlet-{} names no usable class{}; {}", number,
                                        entry.className.empty() ? "" : " (" + entry.className + ")",
                                        found == classes.end() ? "it is left out" : "using " + *found));
            if (found == classes.end()) continue;
            entry.className = *found;
            if (entry.name.empty()) entry.name = simpleName(*found);
        }
        midlets.push_back(entry);
    }
    if (midlets.empty() && !classes.empty()) {
        notes.emplace_back("no usable MIDlet is declared; using the classes that extend MIDlet");
        for (const std::string& name : classes) midlets.push_back({simpleName(name), "", name});
    }
    return midlets;
}

}  // namespace softkey::midp
