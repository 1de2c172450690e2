#pragma once

#include <functional>

namespace softkey::m3g {

class Node;
class VertexBuffer;
struct LoadedFile;
struct Submesh;

// Hears of the scenes that a game loads and draws. The host provides one as a service, with every member set, when it
// wants to know. It must change nothing in them.
struct SceneListener {
    std::function<void(const LoadedFile& file)> loaded;
    std::function<void(Node& root)> nodeDrawn;
    std::function<void(VertexBuffer& vertices, const Submesh& submesh)> submeshDrawn;
};

}  // namespace softkey::m3g
