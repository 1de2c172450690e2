#include "samples/virtual-lab/server/visitors.h"

#include <expat.h>

#include <memory>
#include <stdexcept>

namespace lab {
namespace {

constexpr std::chrono::seconds kAbsence{5};
constexpr size_t kMaxVisitors = 64;
constexpr size_t kMaxValueBytes = 200;
constexpr const char* kPersonAttributes[] = {"id",      "name", "width", "height", "centerX",
                                             "centerY", "x",    "y",     "file",   "actionid"};

using Attributes = std::map<std::string, std::string>;

Attributes parsePerson(const std::string& xml) {
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                              XML_ParserFree);
    Attributes person;
    XML_SetUserData(parser.get(), &person);
    XML_SetStartElementHandler(parser.get(), [](void* found, const char* name, const char** attributes) {
        for (; std::string_view(name) == "person" && *attributes; attributes += 2) {
            static_cast<Attributes*>(found)->emplace(attributes[0], attributes[1]);
        }
    });
    if (XML_Parse(parser.get(), xml.data(), static_cast<int>(xml.size()), XML_TRUE) != XML_STATUS_OK) {
        throw std::invalid_argument(std::string("bad XML: ") + XML_ErrorString(XML_GetErrorCode(parser.get())));
    }
    return person;
}

// Written afresh, so that one visitor's XML cannot spoil the document that the others get.
std::string elementOf(const Attributes& person) {
    std::string element = "<person";
    for (const std::string name : kPersonAttributes) {
        const auto found = person.find(name);
        if (found == person.end() || found->second.size() > kMaxValueBytes) {
            throw std::invalid_argument("the person's " + name + " is missing or too long");
        }
        element += " " + name + "=\"";
        for (const char next : found->second) {
            element +=
                next == '<' || next == '&' || next == '"' ? "&#" + std::to_string(next) + ";" : std::string(1, next);
        }
        element += '"';
    }
    return element + "/>\n";
}

}  // namespace

std::string Visitors::meet(const std::string& room, const std::string& personXml) {
    const Attributes person = parsePerson(personXml);
    const Visitor caller{room, elementOf(person), Clock::now()};
    const std::string& id = person.at("id");

    const std::lock_guard lock(mutex_);
    std::erase_if(byId_, [&](const auto& entry) {
        return entry.first == id || caller.lastHeard - entry.second.lastHeard > kAbsence;
    });
    if (byId_.size() >= kMaxVisitors) throw std::invalid_argument("the laboratory is full");
    std::string others = "<persons>\n";
    for (const auto& [otherId, other] : byId_) {
        if (other.room == room) others += other.element;
    }
    byId_.emplace(id, caller);
    return others + "</persons>\n";
}

}  // namespace lab
