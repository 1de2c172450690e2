#include "host/core/titles/build.h"

#include <algorithm>

#include "base/text.h"
#include "host/core/titles/languages.h"
#include "host/core/titles/title_names.h"
#include "midp/handset/profiles.h"
#include "vm/classfile/class_file.h"

namespace softkey::host {
namespace {

bool handlesPointer(const vm::MemberInfo& method) {
    // Builds for keypads often keep these methods with only a `return` in them.
    return (method.name == "pointerPressed" || method.name == "pointerReleased") && method.bytecode.size() > 1;
}

bool takesTouch(const midp::Jar& jar) {
    return std::ranges::any_of(jar.classNames(), [&jar](const std::string& name) {
        try {
            const vm::ClassFile file(jar.readClass(name).value_or(Bytes{}));
            return std::ranges::any_of(file.methods, handlesPointer);
        } catch (const ZipError&) {
            return false;
        } catch (const vm::JavaError&) {
            return false;
        }
    });
}

std::string makerOf(const midp::HandsetGuess& guess) {
    const midp::Handset* const profile = midp::findHandsetProfile(guess.device);
    if (!profile || guess.deviceReason.ends_with("no preference")) return {};
    // A description is the maker's name, and then perhaps that of a family.
    const bool hasTwoWords = profile->name.starts_with("sony-");
    return hasTwoWords ? profile->description : profile->description.substr(0, profile->description.find(' '));
}

}  // namespace

Build describeBuild(const Game& game) {
    constexpr size_t kLongestVersion = 20;
    const midp::Suite& suite = game.suite;
    Build build{.sha256 = game.sha256,
                .name = withoutSignatures(excerpt(suite.name())),
                .vendor = plainVendor(excerpt(suite.vendor())),
                .version = excerpt(suite.attribute("MIDlet-Version"), kLongestVersion),
                .mainClass = excerpt(suite.midlets.front().className),
                .screen = game.handset({}).screen,
                .maker = makerOf(game.guess),
                .languages = languagesOf(game),
                .hasTouch = takesTouch(*suite.jar)};
    for (const midp::ApiUse& api : game.apis) {
        build.is3d |= api.name == midp::kM3gApi || api.name == midp::apiOfClass("com/mascotcapsule/");
        build.hasBluetooth |= api.name == midp::kBluetoothApi;
        build.lacksApi |= !api.missing.empty();
    }
    return build;
}

std::string buildSummary(const Build& build) {
    std::string summary = toString(build.screen);
    for (const std::string& part : {build.maker, languageNames(build.languages)}) {
        if (!part.empty()) summary += " · " + part;
    }
    return summary;
}

}  // namespace softkey::host
