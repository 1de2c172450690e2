#include <utility>

#include "base/archive/archive.h"
#include "base/shared.h"
#include "midp/io/xml_events.h"

namespace softkey::midp::io {
namespace {

constexpr Time kXmlByteCost{20};

class XmlEventList : public vm::Native<XmlEventList> {
public:
    static constexpr const char* kTypeName = "midp.XmlEvents";

    XmlEventList() = default;
    explicit XmlEventList(std::vector<XmlEvent> events) : events_(std::move(events)) { countBytes(); }

    size_t extraBytes() const override { return bytes_; }
    void serialize(Archive& archive) override {
        archive("events", events_);
        archive("passed", passed_, 0, events_->size() + 1);
        archive("textsTaken", textsTaken_);
        countBytes();
    }
    bool next() {
        textsTaken_ = false;
        passed_ = std::min(passed_, events_->size()) + 1;
        return passed_ <= events_->size();
    }
    const XmlEvent& current() const {
        if (passed_ == 0 || passed_ > events_->size()) throw vm::IllegalStateError("the parser is not at an event");
        return (*events_)[passed_ - 1];
    }
    // The parse has paid for taking them once.
    const std::vector<std::string>& texts(vm::Vm& vm) {
        const XmlEvent& event = current();
        if (std::exchange(textsTaken_, true)) vm.charge(kXmlByteCost * static_cast<int64_t>(event.bytes()));
        return event.texts;
    }

private:
    void countBytes() {
        bytes_ = 0;
        for (const XmlEvent& event : *events_) bytes_ += event.bytes();
    }

    Shared<std::vector<XmlEvent>> events_;
    size_t bytes_ = 0;
    size_t passed_ = 0;
    bool textsTaken_ = false;
};

void parseIntoList(vm::Vm& vm, vm::Ref self, ByteView document, const std::optional<std::string>& encoding,
                   bool namespaces) {
    auto list = std::make_unique<XmlEventList>(parseXml(document, {namespaces, encoding}));
    vm.charge(kXmlByteCost * static_cast<int64_t>(document.size() + list->extraBytes()));
    vm.nativeHeap().requireRoom(list->extraBytes());
    vm.attach(self, vm.nativeHeap().adopt(std::move(list)));
}

}  // namespace

void XmlEvent::serialize(Archive& archive) {
    archive("kind", kind, Kind::StartElement, Kind::Fault);
    archive("line", line);
    archive("column", column);
    archive("texts", texts);
}

void bindXml(vm::NativeTable& natives) {
    natives.in("softkey/xml/Events")
        .bind<parseIntoList>("parse")
        .bind<&XmlEventList::next>("next")
        .bind("kind", [](XmlEventList& list) { return list.current().kind; })
        .bind("line", [](XmlEventList& list) { return list.current().line; })
        .bind("column", [](XmlEventList& list) { return list.current().column; })
        .bind<&XmlEventList::texts>("texts");
}

}  // namespace softkey::midp::io
