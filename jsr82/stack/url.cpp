#include "jsr82/stack/url.h"

#include <algorithm>
#include <charconv>

#include "base/text.h"
#include "vm/native/java_error.h"

namespace softkey::bluetooth {
namespace {

constexpr std::array<std::string_view, 3> kSchemeNames{"btl2cap", "btspp", "btgoep"};

[[noreturn]] void refuseUrl(std::string_view problem, std::string_view part) {
    throw vm::IllegalArgumentError(std::string(problem).append(": ").append(part));
}

// Takes the text up to the separator, and the separator, from the front.
std::string_view cutAt(std::string_view& text, std::string_view separator) {
    const size_t at = std::min(text.find(separator), text.size());
    const std::string_view front = text.substr(0, at);
    text.remove_prefix(std::min(at + separator.size(), text.size()));
    return front;
}

uint16_t decimalBetween(std::string_view digits, int least, int most, std::string_view what) {
    int value = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc() || stop != end || value < least || value > most) {
        refuseUrl(std::string(what) + " must be " + std::to_string(least) + " to " + std::to_string(most), digits);
    }
    return static_cast<uint16_t>(value);
}

uint16_t psmOf(std::string_view digits) {
    const uint64_t psm = digits.size() == 4 ? parseHex(digits).value_or(0) : 0;
    // L2CAP wants the low byte odd and the high byte even, and keeps the values below 0x1001 for itself.
    if (psm < 0x1001 || (psm & 0x101) != 1) refuseUrl("Not a usable PSM", digits);
    return static_cast<uint16_t>(psm);
}

void readTarget(Url& url, std::string_view target) {
    const std::string_view host = cutAt(target, ":");
    url.server = asciiLower(host) == "localhost";
    if (url.server) {
        const auto service = parseUuid(target);
        if (!service) refuseUrl("Not a UUID", target);
        url.service = *service;
        return;
    }
    const auto address = parseAddress(host);
    if (!address) refuseUrl("Not a Bluetooth address", host);
    url.address = *address;
    url.port = url.scheme == Scheme::L2cap ? psmOf(target) : decimalBetween(target, 1, 30, "The channel");
}

class Parameters {
public:
    explicit Parameters(std::string_view text) {
        while (!text.empty()) {
            const std::string_view parameter = cutAt(text, ";");
            if (parameter.empty()) continue;
            std::string_view value = parameter;
            const std::string name = asciiLower(cutAt(value, "="));
            if (value.empty()) refuseUrl("A parameter has no value", parameter);
            if (!values_.emplace(name, value).second) refuseUrl("A parameter is given twice", name);
        }
    }

    std::optional<std::string_view> take(const std::string& name) {
        const auto node = values_.extract(name);
        return node ? std::optional(node.mapped()) : std::nullopt;
    }

    std::optional<bool> takeFlag(const std::string& name) {
        const auto text = take(name);
        if (!text) return std::nullopt;
        const std::string word = asciiLower(*text);
        if (word != "true" && word != "false") refuseUrl(name + " must be true or false", *text);
        return word == "true";
    }

    void refuseRest() const {
        if (!values_.empty()) refuseUrl("Not a parameter of this connection", values_.begin()->first);
    }

private:
    std::map<std::string, std::string_view> values_;
};

void readParameters(Url& url, Parameters parameters) {
    // Roles change nothing that a game can see, so either is granted.
    parameters.takeFlag("master");
    if (url.server) {
        url.name = parameters.take("name").value_or("");
        url.authorize = parameters.takeFlag("authorize").value_or(false);
    }
    const bool encrypt = parameters.takeFlag("encrypt").value_or(false);
    const bool implied = encrypt || url.authorize;
    const bool authenticate = parameters.takeFlag("authenticate").value_or(implied);
    url.contradictory = implied && !authenticate;
    url.terms.security = encrypt ? Security::Encrypted : authenticate ? Security::Authenticated : Security::None;

    url.terms.packets = url.scheme == Scheme::L2cap;
    if (url.terms.packets) {
        if (const auto mtu = parameters.take("receivemtu")) {
            url.terms.receiveMtu = decimalBetween(*mtu, kMinMtu, kMaxMtu, "ReceiveMTU");
        }
        if (const auto mtu = parameters.take("transmitmtu")) {
            url.terms.transmitMtu = decimalBetween(*mtu, kMinMtu, 0xFFFF, "TransmitMTU");
        }
    }
    parameters.refuseRest();
}

}  // namespace

Url parseUrl(std::string_view text) {
    if (text.size() > Url::kMaxLength) throw vm::IllegalArgumentError("The URL is too long");
    const std::string scheme = asciiLower(cutAt(text, "://"));
    const auto* const known = std::ranges::find(kSchemeNames, scheme);
    if (known == kSchemeNames.end()) refuseUrl("Not a Bluetooth URL", scheme);
    Url url{static_cast<Scheme>(known - kSchemeNames.begin())};
    readTarget(url, cutAt(text, ";"));
    readParameters(url, Parameters(text));
    return url;
}

std::string formatUrl(Address address, AccessPoint point, Security security, bool master) {
    const auto flag = [](bool value) { return value ? "true" : "false"; };
    return std::string(kSchemeNames[static_cast<size_t>(point.scheme)]) + "://" + formatAddress(address) + ":" +
           (point.scheme == Scheme::L2cap ? hexOf(point.port, 4) : std::to_string(point.port)) +
           ";authenticate=" + flag(security >= Security::Authenticated) +
           ";encrypt=" + flag(security == Security::Encrypted) + ";master=" + flag(master);
}

const char* protocolName(Scheme scheme) {
    return scheme == Scheme::L2cap ? "L2CAP" : scheme == Scheme::Serial ? "RFCOMM" : "OBEX";
}

}  // namespace softkey::bluetooth
