#pragma once

#include "core/snake/solver/links.h"

#include <vector>

namespace brick::solver {

/// Two links at every cell, so that separate loops cover the maze. A route is a cover of one loop, so where
/// there is no cover there is no route; that includes every argument by counting, such as the chessboard's.
///
/// It is found as a perfect matching (Tutte's reduction): a cell has two sockets, and a link a plug at each
/// end. A plug is matched with a socket of its cell if the link is used, and with the link's other plug if
/// not. Nine wrapping rows make odd cycles, so the matching needs Edmonds' blossom algorithm.
class LoopCover {
public:
    LoopCover();

    /// Changes the cover, as little as it can, to agree with `links`. False if none does.
    bool fit(const Links& links);
    /// After fit() has failed: cells that have too few neighbours between them.
    CellSet cellsLackingNeighbours() const;

    bool uses(Link link) const { return isSocket(mate_[plugOf(link)]); }
    /// Swaps `link` and the used link beside it, towards `side`, for the other two sides of their square.
    void turnSquare(Link link, Direction side);

private:
    using Node = std::int16_t;
    enum class Label : std::uint8_t { None, Outer, Inner };

    static constexpr Node kNobody = -1;
    static constexpr int kSocketCount = 2 * kCellCount;
    static constexpr int kNodeCount = kSocketCount + 4 * kCellCount;

    static bool isSocket(Node node) { return node != kNobody && node < kSocketCount; }
    static Node socketOf(Cell cell) { return Node(2 * cell.index); }
    static Node plugOf(Link link) { return Node(kSocketCount + 4 * link.from.index + int(link.direction)); }
    static Link linkOf(Node plug);

    void release(Node node);
    void pair(Node a, Node b);
    bool augmentFrom(Node root, const Links& links);
    bool explore(Node from, Node to);
    void mark(Node node, Label label);
    Node baseOf(Node node);
    Node commonBase(Node a, Node b);
    void shrink(Node from, Node across, Node base);

    std::array<Node, kNodeCount> mate_{};

    // The alternating tree of the latest search.
    std::array<Node, kNodeCount> parent_{};
    std::array<Node, kNodeCount> base_{};
    std::array<Label, kNodeCount> labels_{};
    std::array<std::uint32_t, kNodeCount> visits_{};
    std::uint32_t visit_ = 0;
    std::vector<Node> labelled_;
    std::vector<Node> outer_;
};

} // namespace brick::solver
