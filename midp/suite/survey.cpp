#include "midp/suite/survey.h"

#include <set>

#include "base/os/files.h"
#include "base/text.h"
#include "midp/codecs/image_codec.h"
#include "midp/suite/class_outline.h"
#include "midp/suite/text_encoding.h"
#include "vm/class_library.h"
#include "vm/classfile/descriptor.h"
#include "vm/classfile/platform_names.h"

namespace softkey::midp {
namespace {

constexpr std::string_view kCldcApi = "CLDC";
constexpr std::string_view kDesktopApi = "Java SE";

// The first prefix that fits decides.
constexpr std::pair<std::string_view, std::string_view> kApiPrefixes[] = {
    {"javax/microedition/m3g/", kM3gApi},
    {"javax/bluetooth/", kBluetoothApi},
    {"javax/obex/", "OBEX (JSR-82)"},
    {"javax/microedition/io/file/", kFileApi},
    {"javax/microedition/pim/", "PIM (JSR-75)"},
    {"javax/wireless/messaging/", "Wireless Messaging (JSR-120)"},
    {"javax/microedition/media/", "Mobile Media (JSR-135)"},
    {"javax/microedition/amms/", "Advanced Multimedia (JSR-234)"},
    {"javax/microedition/location/", "Location (JSR-179)"},
    {"javax/microedition/sensor/", "Mobile Sensor (JSR-256)"},
    {"javax/microedition/payment/", "Payment (JSR-229)"},
    {"javax/microedition/content/", "Content Handler (JSR-211)"},
    {"javax/microedition/global/", "Internationalization (JSR-238)"},
    {"javax/microedition/sip/", "SIP (JSR-180)"},
    {"javax/microedition/contactless/", "Contactless (JSR-257)"},
    {"javax/microedition/m2g/", "Scalable 2D Graphics (JSR-226)"},
    {"org/w3c/dom/", "Scalable 2D Graphics (JSR-226)"},
    {"javax/microedition/khronos/", "OpenGL ES (JSR-239)"},
    {"java/nio/", "OpenGL ES (JSR-239)"},
    {"javax/microedition/apdu/", "Security and Trust (JSR-177)"},
    {"javax/microedition/securityservice/", "Security and Trust (JSR-177)"},
    {"javax/crypto/", "Security and Trust (JSR-177)"},
    {"java/security/", "Security and Trust (JSR-177)"},
    {"javax/xml/parsers/", "XML parsing (JSR-172)"},
    {"org/xml/sax/", "XML parsing (JSR-172)"},
    {"javax/xml/", "Web services (JSR-172)"},
    {"javax/microedition/xml/", "Web services (JSR-172)"},
    {"java/rmi/", "Web services (JSR-172)"},
    {"javax/microedition/io/", "MIDP"},
    {"javax/microedition/lcdui/", "MIDP"},
    {"javax/microedition/midlet/", "MIDP"},
    {"javax/microedition/pki/", "MIDP"},
    {"javax/microedition/rms/", "MIDP"},
    {"java/io/", kCldcApi},
    {"java/lang/", kCldcApi},
    {"java/util/", kCldcApi},
    {"java/", kDesktopApi},
    {"javax/", kDesktopApi},
    {"com/mascotcapsule/", "Mascot Capsule 3D"},
    {"com/nokia/mid/ui/", "Nokia UI"},
    {"com/nokia/mid/sound/", "Nokia UI"},
    {"com/nokia/", "Nokia extensions"},
    {"com/siemens/", "Siemens"},
    {"com/samsung/", "Samsung"},
    {"com/motorola/", "Motorola"},
    {"com/sonyericsson/", "Sony Ericsson"},
    {"mmpp/", "LG"},
    {"com/vodafone/", "Vodafone VSCL"},
    {"com/jblend/", "JBlend"},
    {"com/j_phone/", "J-Phone JSCL"},
    {"com/nttdocomo/", "DoJa"},
    {"com/sprintpcs/", "Sprint PCS"},
    {"com/kddi/", "KDDI"},
    {"com/skt/", "SK-VM"},
    {"net/rim/", "BlackBerry"},
};

struct FormatMark {
    size_t offset;
    std::string_view bytes;
    const char* format;
};

constexpr FormatMark kFormatMarks[] = {
    {0, "\xABJSR184", "m3g"}, {0, "MThd", "midi"}, {8, "RMID", "midi"},    {8, "WAVE", "wav"},
    {0, "#!AMR", "amr"},      {0, "ID3", "mp3"},   {0, "\xFF\xFB", "mp3"}, {0, "\xFF\xF3", "mp3"},
    {0, "MMMD", "smaf"},      {0, "OggS", "ogg"},  {0, ".snd", "au"},      {0, "\x02\x4A\x3A", "ringtone"},
    {4, "ftyp", "3gp"},       {0, "<?xml", "xml"}, {0, "PK\3\4", "zip"},   {0, "\x1F\x8B", "gzip"},
    {0, "MB\3", "mbac"},      {0, "MB\4", "mbac"}, {0, "MB\5", "mbac"},    {0, "MT\3", "mtra"},
    {0, "MT\4", "mtra"},      {0, "MT\5", "mtra"},
};

bool isInLibrary(std::string_view className) {
    const ZipArchive& library = vm::ClassLibrary::builtIn()->classes();
    return library.entries().contains(std::string(className) + ".class");
}

void identify(Asset& asset, ByteView bytes) {
    constexpr const char* kImageFormats[] = {"png", "jpeg", "gif", "bmp", "wbmp"};
    const std::string_view text = asText(bytes);
    for (const FormatMark& mark : kFormatMarks) {
        if (text.size() > mark.offset && text.substr(mark.offset).starts_with(mark.bytes)) asset.format = mark.format;
    }
    const std::optional<ImageHeader> header = readImageHeader(bytes);
    // WBMP has no signature, so much other data passes for it.
    if (!header || (header->format == ImageFormat::Wbmp && !asciiLower(asset.path).ends_with(".wbmp"))) return;
    asset.format = kImageFormats[static_cast<int>(header->format)];
    asset.width = header->width;
    asset.height = header->height;
}

}  // namespace

std::string_view apiOfClass(std::string_view className) {
    if (!vm::isPlatformClass(className)) return {};
    for (const auto& [prefix, api] : kApiPrefixes) {
        if (!className.starts_with(prefix)) continue;
        // The library has all of CLDC, so any other class in its packages is the desktop's.
        return api == kCldcApi && !isInLibrary(className) ? kDesktopApi : api;
    }
    return "other vendor APIs";
}

std::string apiOfMissing(std::string_view name) {
    const std::string_view api = apiOfClass(vm::slashed(name.substr(0, name.find('('))));
    return std::string(api.empty() ? "an unknown API" : api);
}

std::vector<ApiUse> surveyApis(const Jar& jar) {
    std::set<std::string> outside;
    for (const std::string& name : jar.classNames()) {
        const std::optional<ClassOutline> outline = outlineClass(jar, name);
        if (!outline) continue;
        for (const std::string& used : outline->referencedClasses) {
            if (!jar.hasClass(used)) outside.insert(used);
        }
    }
    std::map<std::string_view, ApiUse> byName;
    for (const std::string& name : outside) {
        const std::string_view api = apiOfClass(name);
        if (api.empty()) continue;
        ApiUse& use = byName[api];
        use.name = api;
        use.classes.push_back(name);
        if (!isInLibrary(name)) use.missing.push_back(name);
    }
    std::vector<ApiUse> uses;
    uses.reserve(byName.size());
    for (auto& named : byName) uses.push_back(std::move(named.second));
    return uses;
}

std::vector<Asset> surveyAssets(const Jar& jar) {
    // An archive can be made to unpack to far more than any game.
    uint64_t budget = uint64_t{256} << 20;
    std::vector<Asset> assets;
    for (const auto& [name, entry] : jar.archive().entries()) {
        const std::string path =
            readableText(name.substr(name.starts_with(jar.topFolder()) ? jar.topFolder().size() : 0));
        const std::string lower = asciiLower(path);
        if (lower.ends_with(".class") || lower.starts_with("meta-inf/")) continue;
        Asset& asset = assets.emplace_back(Asset{path, entry.size, "data"});
        if (entry.size > budget) continue;
        budget -= entry.size;
        try {
            identify(asset, jar.archive().read(name).value_or(Bytes{}));
        } catch (const ZipError&) {
            asset.format = "damaged";
        }
    }
    return assets;
}

}  // namespace softkey::midp
