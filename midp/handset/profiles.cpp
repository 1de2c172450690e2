#include "midp/handset/profiles.h"

#include <algorithm>

#include "base/text.h"

namespace softkey::midp {
namespace {

using Property = std::pair<const char*, const char*>;

struct Profile {
    const char* name;
    const char* description;
    const char* platform;
    ScreenSize screen;
    // Up, Down, Left, Right, Fire, Soft1, Soft2, Clear.
    std::array<int, 8> keyCodes;
    // Those of kVendorPackages that the handset has.
    std::array<std::string_view, 3> packages;
    std::array<Property, 2> properties;
};

constexpr std::string_view kVendorPackages[] = {"com/nokia/",    "com/siemens/",      "com/samsung/",
                                                "com/motorola/", "com/sonyericsson/", "mmpp/"};

constexpr std::array<int, 8> kNokiaKeys{-1, -2, -3, -4, -5, -6, -7, -8};

constexpr Profile kProfiles[] = {
    {"nokia-s40", "Nokia Series 40", "Nokia6300/07.21", {240, 320}, kNokiaKeys, {"com/nokia/"}, {}},
    {"nokia-s60", "Nokia S60", "NokiaN73-1/4.0839.42.0.1", {240, 320}, kNokiaKeys, {"com/nokia/"}, {}},
    {"sony-ericsson",
     "Sony Ericsson",
     "SonyEricssonK800i/R8BF003",
     {240, 320},
     kNokiaKeys,
     {"com/sonyericsson/", "com/nokia/"},
     {{{"com.sonyericsson.java.platform", "JP-7.4"}}}},
    {"motorola",
     "Motorola",
     "MotorolaE398",
     {176, 220},
     {-1, -6, -2, -5, -20, -21, -22, -8},
     {"com/motorola/"},
     {{{"device.model", "E398"}, {"device.software.version", "R373_G_0E.30.49R"}}}},
    {"motorola-v300",
     "Motorola V300 and its kin",
     "MotorolaV300",
     {176, 220},
     {1, 6, 2, 5, 20, 21, 22, -8},
     {"com/motorola/"},
     {{{"device.model", "V300"}, {"device.software.version", "TRIPLETS_G_0B.09.1DR"}}}},
    {"siemens",
     "Siemens",
     "SIE-CX65/50",
     {132, 176},
     {-59, -60, -61, -62, -26, -1, -4, -12},
     {"com/siemens/"},
     {{{"com.siemens.OSVersion", "50"}}}},
    {"samsung", "Samsung", "SAMSUNG-SGH-D900", {240, 320}, kNokiaKeys, {"com/samsung/"}, {}},
    {"lg", "LG", "LG-KG800", {176, 220}, {-1, -2, -3, -4, -5, -202, -203, -204}, {"mmpp/"}, {}},
    {"lg-kp500", "LG KP500 and its kin", "LG-KP500", {240, 400}, kNokiaKeys, {"mmpp/"}, {}},
    {"sagem", "Sagem", "SAGEM-myX-7", {128, 160}, {-1, -2, -3, -4, -5, -7, -6, -8}, {}, {}},
};

constexpr Property kCommonProperties[] = {
    {"microedition.configuration", "CLDC-1.1"},
    {"microedition.profiles", "MIDP-2.0"},
    {"microedition.encoding", "ISO-8859-1"},
    {"microedition.locale", "en-US"},
    {"microedition.hostname", "localhost"},
    {"microedition.m3g.version", "1.1"},
    {"microedition.media.version", "1.2"},
    {"microedition.amms.version", "1.1"},
    {"supports.mediacapabilities", "music"},
    {"audio.samplerates", "8000 16000 22050 44100"},
    {"audio3d.simultaneouslocations", "0"},
    {"microedition.location.version", "1.0"},
    {"microedition.payment.version", "1.1"},
    {"supports.mixing", "true"},
    {"supports.audio.capture", "false"},
    {"supports.video.capture", "false"},
    {"supports.recording", "false"},
    {"microedition.io.file.FileConnection.version", "1.0"},
    {"file.separator", "/"},
    {"fileconn.dir.graphics", "file:///C:/graphics/"},
    {"fileconn.dir.memorycard", "file:///E:/"},
    {"fileconn.dir.music", "file:///C:/music/"},
    {"fileconn.dir.photos", "file:///C:/photos/"},
    {"fileconn.dir.private", "file:///C:/private/"},
    {"fileconn.dir.recordings", "file:///C:/recordings/"},
    {"fileconn.dir.tones", "file:///C:/tones/"},
    {"fileconn.dir.videos", "file:///C:/videos/"},
    {"wireless.messaging.sms.smsc", "+10000000000"},
    {"xml.jaxp.subset.version", "1.0"},
};

// Each property belongs to the handsets whose names begin with the text beside it.
constexpr Property kImeiProperties[] = {{"", "device.imei"},
                                        {"", "phone.imei"},
                                        {"nokia", "com.nokia.mid.imei"},
                                        {"nokia", "com.nokia.IMEI"},
                                        {"sony", "com.sonyericsson.imei"},
                                        {"motorola", "com.motorola.IMEI"},
                                        {"motorola", "IMEI"},
                                        {"siemens", "com.siemens.IMEI"},
                                        {"samsung", "com.samsung.imei"},
                                        {"lg", "com.lge.imei"}};

constexpr std::pair<std::string_view, std::string_view> kShortNames[] = {
    {"nokia", "nokias40"},    {"s40", "nokias40"},    {"series40", "nokias40"}, {"s60", "nokias60"},
    {"series60", "nokias60"}, {"se", "sonyericsson"}, {"moto", "motorola"}};

Handset makeHandset(const Profile& profile) {
    Handset handset;
    handset.name = profile.name;
    handset.description = profile.description;
    handset.screen = profile.screen;
    handset.controlKeyCodes = profile.keyCodes;
    handset.properties.insert(std::begin(kCommonProperties), std::end(kCommonProperties));
    handset.properties["microedition.platform"] = profile.platform;
    for (const Property& property : profile.properties) {
        if (property.first) handset.properties.insert(property);
    }
    if (handset.name.starts_with("nokia")) {
        handset.properties["com.nokia.mid.ui.version"] = "1.7";
        handset.properties["com.nokia.mid.ui.customfontsize"] = "true";
    }
    for (const std::string_view package : kVendorPackages) {
        if (std::ranges::count(profile.packages, package) == 0) handset.hiddenClasses.emplace_back(package);
    }
    return handset;
}

std::string lettersAndDigits(std::string_view name) {
    std::string plain = asciiLower(name);
    std::erase_if(plain, [](unsigned char c) { return !isAsciiAlphanumeric(c); });
    return plain;
}

// Fourteen digits and their Luhn check digit.
std::string imeiOf(int phoneNumber) {
    const std::string digits = std::to_string(35'209'900'176'100 + phoneNumber);
    int sum = 0;
    for (size_t at = 0; at < digits.size(); ++at) {
        const int value = (digits[at] - '0') * (at % 2 ? 2 : 1);
        sum += value / 10 + value % 10;
    }
    return digits + std::to_string((10 - sum % 10) % 10);
}

}  // namespace

const std::vector<Handset>& handsetProfiles() {
    static const std::vector<Handset> profiles = [] {
        std::vector<Handset> made;
        std::ranges::transform(kProfiles, std::back_inserter(made), makeHandset);
        return made;
    }();
    return profiles;
}

const Handset* findHandsetProfile(std::string_view name) {
    std::string wanted = lettersAndDigits(name);
    for (const auto& [shortName, fullName] : kShortNames) {
        if (wanted == shortName) wanted = fullName;
    }
    for (const Handset& handset : handsetProfiles()) {
        if (lettersAndDigits(handset.name) == wanted) return &handset;
    }
    return nullptr;
}

void addIdentity(Handset& handset, int phoneNumber) {
    for (const auto& [maker, property] : kImeiProperties) {
        if (handset.name.starts_with(maker)) handset.properties.emplace(property, imeiOf(phoneNumber));
    }
}

}  // namespace softkey::midp
