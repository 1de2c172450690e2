// How a phone's stack is written in a state. Ids need not agree between its parts, since each ignores an unknown one.

#include "base/archive/archive.h"
#include "jsr82/stack/stack.h"

namespace softkey::bluetooth {

void Terms::serialize(Archive& archive) {
    archive("packets", packets);
    archive("security", security, Security::None, Security::Encrypted);
    archive("receiveMtu", receiveMtu, kMinMtu, kMaxMtu);
    archive("transmitMtu", transmitMtu);
}

void DeviceInfo::serialize(Archive& archive) {
    archive("address", address);
    archive("class", deviceClass);
    archive("name", name);
}

void Url::serialize(Archive& archive) {
    archive("scheme", scheme, Scheme::L2cap, Scheme::Obex);
    archive("server", server);
    archive("terms", terms);
    archive("address", address);
    archive("port", port);
    archive("service", service);
    archive("name", name);
    archive("authorize", authorize);
    archive.require(name.size() <= kMaxLength, "its name is too long");
}

// It is SDP's attribute list.
void ServiceRecord::serialize(Archive& archive) {
    Bytes bytes = encode(toElement());
    archive.value(bytes);
    archive.require(bytes.size() <= kMaxRecordsSize, "it is too large");
    archive.reserve(bytes.size() * sizeof(DataElement));
    try {
        if (archive.isLoading()) *this = fromElement(decodeElement(bytes));
    } catch (const Malformed& fault) {
        archive.refuse(fault.what());
    }
}

void Channel::serialize(Archive& archive) {
    archive("id", id_);
    archive("url", url_);
    archive("state", state_, State::Connecting, State::Lost);
    archive("refusal", refusal_, Refusal::None, Refusal::Unacceptable);
    archive("peer", peer_);
    archive("peerMtu", peerMtu_);
    archive("inbox", inbox_);
    archive("readOffset", readOffset_);
    archive("inputClosed", inputClosed_);
    archive("pollsAfterEnd", pollsAfterEnd_, 0, int64_t{1} << 60);
    archive("unflushed", unflushed_);
    archive.deadline("flushAt", flushAt_);
    archive("writerWaits", writerWaits_);
    archive.require(inbox_.size() <= kWindow / windowCost(0) + 1, "too many messages wait");
    for (const Bytes& message : inbox_) archive.require(message.size() <= kMaxMessage, "a message is too long");
    archive.require(readOffset_ <= (inbox_.empty() ? 0 : inbox_.front().size()), "more was read than has arrived");
    archive.require(unflushed_.size() <= kMaxMessage, "too much is unflushed");
}

void Discovery::Transaction::serialize(Archive& archive) {
    bool ended = outcome.has_value();
    Outcome how = outcome.value_or(Outcome::InquiryCompleted);
    archive("heldUntil", heldUntil);
    archive("ended", ended);
    archive("outcome", how, Outcome::InquiryCompleted, Outcome::InquiryError);
    archive("cancelled", cancelled);
    outcome = ended ? std::optional(how) : std::nullopt;
}

void Discovery::Inquiry::serialize(Archive& archive) {
    Transaction::serialize(archive);
    archive("seen", seen);
    archive("unreported", fresh);
    archive.require(fresh.size() <= kMaxRemembered, "it has found too many devices");
}

void Discovery::Search::serialize(Archive& archive) {
    Transaction::serialize(archive);
    archive("records", records);
}

void Discovery::NameRequest::serialize(Archive& archive) {
    archive("device", device);
    archive("answered", answered);
    archive("name", name);
}

void Discovery::serialize(Archive& archive) {
    archive("now", now_);
    archive("inquiries", inquiries_);
    archive("searches", searches_);
    archive("nameRequests", nameRequests_);
    archive("cachedDevices", cached_);
    archive("names", names_);
    archive.require(std::max({inquiries_.size(), searches_.size(), nameRequests_.size()}) <= kMaxRequests,
                    "it has too many requests");
    archive.require(std::max(cached_.size(), names_.size()) <= kMaxRemembered, "it remembers too many devices");
}

void Stack::Service::serialize(Archive& archive) {
    archive("url", url);
    archive("record", record);
    archive("classes", classes);
    archive("waiting", waiting);
    archive.require(waiting.size() <= kMaxBacklog, "too many clients wait");
}

void Stack::serialize(Archive& archive) {
    archive("now", now_);
    archive("discovery", discovery_);
    archive("services", services_);
    archive("channels", channels_);
    archive("modeChosen", modeChosen_);
    archive("modeAfterLimited", modeAfterLimited_);
    archive.deadline("limitedUntil", limitedUntil_);
    archive.require(services_.size() <= kMaxServices, "it has too many services");
    archive.require(channels_.size() <= kMaxChannels, "it has too many connections");
}

}  // namespace softkey::bluetooth
