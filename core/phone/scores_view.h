#pragma once

#include "core/phone/menu_parts.h"

namespace brick {

/// A table of top scores, three rows at a time, under the names of its columns. It leaves the top line free.
class ScoresView {
public:
    ScoresView() = default;
    /// `marked` is the place to point out, if any.
    explicit ScoresView(const ScoreList& table, std::optional<int> marked = {});

    void scroll(MenuKey key);
    void draw(const Phone& phone, const Painter& painter) const;

private:
    int lastFirst() const;

    ScoreList table_;
    int marked_ = -1;
    int firstShown_ = 0;
};

} // namespace brick
