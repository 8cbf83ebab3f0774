#pragma once

// What each list on the phone holds, and what choosing from it does.

#include "core/snake/screens/context.h"

namespace brick::snake {

/// A list either leads to other pages or picks a setting.
class Menu {
public:
    /// `hasPausedGame` is passed in because finding out reads the store.
    Menu(const Context& context, Page page, bool hasPausedGame);

    int size() const;
    /// Translated.
    std::string_view label(int item) const;
    /// The page that `item` leads to; none for an App, and in a list that picks a setting.
    std::optional<Page> destination(int item) const;
    /// The item in force; none in a list of pages.
    std::optional<int> current() const;
    /// In a list of assets, the one that `item` shows; past the last, their count.
    int asset(int item) const;
    /// Which of the phone's other Apps `item` opens, if any.
    std::optional<int> app(int item) const;
    /// Puts `item` in force. `context` is the one that this menu shows.
    void choose(Context& context, int item) const;

private:
    struct Link {
        std::string_view label;
        Page page;
    };

    std::span<const Link> links() const;
    bool isOffered(Page page) const;
    /// `item` must be no App.
    const Link& link(int item) const;
    int linkCount() const;
    int appCount() const;
    std::optional<AssetKind> assetKind() const;
    /// Whether the list shows an asset of its kind. It leaves out the campaigns' mazes.
    bool isListed(int asset) const;
    /// How many of the assets before `end` it shows.
    int listedBefore(int end) const;
    /// 1 if the list of palettes ends with Automatic.
    int automaticItems() const;

    const Context& context_;
    Page page_;
    bool hasPausedGame_;
    /// It is listed even if it is a campaign's.
    int chosenMaze_;
};

/// Where Back leads from `page`.
Page parentOf(Page page);

} // namespace brick::snake
