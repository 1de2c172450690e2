#include "host/viewer/gltf/placement.h"

#include <cmath>

namespace softkey::host {
namespace {

// Turns pairs of columns until all are at right angles, which is the one-sided Jacobi method. Gives all the turns.
glm::dmat3 squareUp(glm::dmat3& columns) {
    // Rotations in fixed point are this far from square.
    constexpr double kSquareEnough = 1e-3;
    constexpr int kMostTurns = 60;
    glm::dmat3 turns(1);
    for (int turn = 0; turn < kMostTurns; ++turn) {
        const int p = turn % 3;
        const int q = (turn + 1) % 3;
        const double pp = glm::dot(columns[p], columns[p]);
        const double qq = glm::dot(columns[q], columns[q]);
        const double pq = glm::dot(columns[p], columns[q]);
        const double tolerance = turns == glm::dmat3(1) ? kSquareEnough : 1e-9;
        if (!(std::abs(pq) > tolerance * std::sqrt(pp * qq))) continue;
        const double cotangent = (qq - pp) / (2 * pq);
        const double tangent =
            std::copysign(1.0, cotangent) / (std::abs(cotangent) + std::sqrt(1 + cotangent * cotangent));
        glm::dmat3 step(1);
        step[p][p] = step[q][q] = 1 / std::sqrt(1 + tangent * tangent);
        step[q][p] = tangent * step[p][p];
        step[p][q] = -step[q][p];
        columns *= step;
        turns *= step;
    }
    return turns;
}

// The columns are at right angles, but any of them may be zero.
glm::dmat3 rotationAlong(const glm::dmat3& columns) {
    int longest = 0;
    for (int axis = 1; axis < 3; ++axis) {
        if (glm::length(columns[axis]) > glm::length(columns[longest])) longest = axis;
    }
    const double size = glm::length(columns[longest]);
    if (!(size > 0 && std::isfinite(size))) return glm::dmat3(1);
    const glm::dvec3 first = columns[longest] / size;
    glm::dvec3 second(0);
    for (const glm::dvec3& hint :
         {columns[(longest + 1) % 3] / size, glm::cross(columns[(longest + 2) % 3] / size, first), glm::dvec3(0, 1, 0),
          glm::dvec3(0, 0, 1)}) {
        second = hint - first * glm::dot(hint, first);
        if (glm::length(second) > 1e-7) break;
    }
    glm::dmat3 rotation(1);
    rotation[longest] = first;
    rotation[(longest + 1) % 3] = glm::normalize(second);
    rotation[(longest + 2) % 3] = glm::cross(first, glm::normalize(second));
    return rotation;
}

}  // namespace

SplitMatrix::SplitMatrix(const m3g::Mat4& matrix) {
    glm::dmat3 columns{m3g::Mat3(matrix)};
    const glm::dmat3 turns = squareUp(columns);
    const glm::dmat3 rotation = rotationAlong(columns);
    outer.translation = matrix[3];
    outer.rotation = m3g::unitQuat(m3g::Quat(glm::quat_cast(rotation)));
    for (int axis = 0; axis < 3; ++axis)
        outer.scale[axis] = static_cast<float>(glm::dot(columns[axis], rotation[axis]));
    if (turns != glm::dmat3(1)) inner = m3g::unitQuat(m3g::Quat(glm::quat_cast(glm::transpose(turns))));
}

}  // namespace softkey::host
