#include "core/snake/solver/loop_cover.h"

#include <utility>

namespace brick::solver {

LoopCover::LoopCover() {
    mate_.fill(kNobody);
    for (Node plug = kSocketCount; plug < kNodeCount; ++plug)
        mate_[plug] = plugOf(linkOf(plug).reversed());
}

Link LoopCover::linkOf(Node plug) {
    return {Cell::number((plug - kSocketCount) / 4), Direction((plug - kSocketCount) % 4)};
}

void LoopCover::release(Node node) {
    if (mate_[node] != kNobody)
        mate_[mate_[node]] = kNobody;
    mate_[node] = kNobody;
}

void LoopCover::pair(Node a, Node b) {
    release(a);
    release(b);
    mate_[a] = b;
    mate_[b] = a;
}

bool LoopCover::fit(const Links& links) {
    links.cells().forEach([&](Cell cell) {
        for (const Direction direction : kDirections) {
            const Link link{cell, direction};
            const Node plug = plugOf(link);
            const bool isIdle = mate_[plug] >= kSocketCount;
            if (!isIdle && !links.isOpen(link))
                pair(plug, plugOf(link.reversed()));
            else if (isIdle && links.isRequired(link))
                release(plug);
        }
    });
    for (Node node = 0; node < kNodeCount; ++node) {
        const bool isWanted = !isSocket(node) || links.cells().contains(Cell::number(node / 2));
        if (mate_[node] == kNobody && isWanted && !augmentFrom(node, links))
            return false;
    }
    return true;
}

CellSet LoopCover::cellsLackingNeighbours() const {
    CellSet cells;
    for (const Node node : outer_)
        cells.insert(isSocket(node) ? Cell::number(node / 2) : linkOf(node).from);
    return cells;
}

void LoopCover::turnSquare(Link link, Direction side) {
    const Link beside{wrappedNeighbour(link.from, side), link.direction};
    const Link near{link.from, side};
    const Link far{link.to(), side};
    pair(mate_[plugOf(link)], plugOf(near));
    pair(mate_[plugOf(link.reversed())], plugOf(far));
    pair(mate_[plugOf(beside)], plugOf(near.reversed()));
    pair(mate_[plugOf(beside.reversed())], plugOf(far.reversed()));
    pair(plugOf(link), plugOf(link.reversed()));
    pair(plugOf(beside), plugOf(beside.reversed()));
}

void LoopCover::mark(Node node, Label label) {
    if (labels_[node] == Label::None) {
        labelled_.push_back(node);
        base_[node] = node;
    }
    labels_[node] = label;
    if (label == Label::Outer)
        outer_.push_back(node);
}

bool LoopCover::augmentFrom(Node root, const Links& links) {
    for (const Node node : labelled_)
        labels_[node] = Label::None;
    labelled_.clear();
    outer_.clear();
    mark(root, Label::Outer);
    for (std::size_t next = 0; next < outer_.size();) {
        const Node from = outer_[next++];
        if (isSocket(from)) {
            for (const Direction direction : kDirections)
                if (const Link link{Cell::number(from / 2), direction};
                    links.isOpen(link) && explore(from, plugOf(link)))
                    return true;
            continue;
        }
        const Link link = linkOf(from);
        if (explore(from, socketOf(link.from)) || explore(from, Node(socketOf(link.from) + 1)) ||
            (!links.isRequired(link) && explore(from, plugOf(link.reversed()))))
            return true;
    }
    return false;
}

bool LoopCover::explore(Node from, Node to) {
    if (labels_[to] == Label::Outer && baseOf(from) != baseOf(to)) {
        const Node base = commonBase(from, to);
        shrink(from, to, base);
        shrink(to, from, base);
    }
    if (labels_[to] != Label::None)
        return false;
    mark(to, Label::Inner);
    parent_[to] = from;
    if (mate_[to] != kNobody) {
        mark(mate_[to], Label::Outer);
        return false;
    }
    while (to != kNobody) {
        const Node partner = mate_[to] = parent_[to];
        to = std::exchange(mate_[partner], to);
    }
    return true;
}

LoopCover::Node LoopCover::baseOf(Node node) {
    while (base_[node] != node)
        node = base_[node] = base_[base_[node]];
    return node;
}

LoopCover::Node LoopCover::commonBase(Node a, Node b) {
    for (++visit_;; std::swap(a, b)) {
        if (a == kNobody)
            continue;
        a = baseOf(a);
        if (std::exchange(visits_[a], visit_) == visit_)
            return a;
        a = mate_[a] == kNobody ? kNobody : parent_[mate_[a]];
    }
}

void LoopCover::shrink(Node from, Node across, Node base) {
    while (baseOf(from) != base) {
        parent_[from] = across;
        across = mate_[from];
        if (labels_[across] == Label::Inner)
            mark(across, Label::Outer);
        for (const Node node : {from, across})
            if (base_[node] == node)
                base_[node] = base;
        from = parent_[across];
    }
}

} // namespace brick::solver
