#pragma once

// `softkey view --export`. Each gives the bytes of a binary glTF 2.0 file; docs/reference/3d.md says what carries over.
// A model that cannot be written is a vm::JavaError.

#include <string>

namespace softkey::host {

struct Model;
struct FigureFiles;

// It leaves the model at some moment of its animation.
std::string sceneAsGlb(Model& model);
std::string figureAsGlb(const FigureFiles& files);

}  // namespace softkey::host
