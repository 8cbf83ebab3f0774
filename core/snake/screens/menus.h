#pragma once

#include "core/phone/list_view.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

/// What each of Snake's lists holds: the main menu, or the pack's modes, mazes or campaigns.
class Menu final : public ListModel {
public:
    /// `hasPausedGame` is passed in because finding out reads the store.
    Menu(const Context& context, Page page, bool hasPausedGame);

    std::string_view label(int item) const override;
    void drawPicture(const Painter& painter, int item, Point at) const override;

    /// Where `item` of the main menu leads.
    Page destination(int item) const;
    /// Puts `item` of a list of assets in force. `context` is the one that this menu shows.
    void choose(Context& context, int item) const;

private:
    /// Whether the list shows that link or asset. It leaves out the campaigns' mazes, for one.
    bool isListed(int index) const;
    /// How many of those before `end` it shows.
    int listedBefore(int end) const;
    /// Which link or asset `item` is.
    int indexOf(int item) const;

    const Context& context_;
    Page page_;
    bool hasPausedGame_;
    AssetKind kind_;
    /// The asset in force, which is always listed.
    int chosen_ = 0;
};

} // namespace brick::snake
