#pragma once

// What each list on the phone holds, and what choosing from it does.

#include "core/snake/context.h"

namespace brick::snake {

/// A list either leads to other pages or picks a setting.
class Menu {
public:
    /// `hasPausedGame` is passed in because finding out reads the store.
    Menu(const Context& context, Page page, bool hasPausedGame);

    int size() const;
    /// Translated.
    std::string_view label(int item) const;
    /// The page that `item` leads to; none in a list that picks a setting.
    std::optional<Page> destination(int item) const;
    /// The item in force; none in a list of pages.
    std::optional<int> current() const;
    /// The settings with `item` in force.
    Settings choose(int item) const;

private:
    struct Link {
        std::string_view label;
        Page page;
    };

    std::span<const Link> links() const;
    bool isOffered(Page page) const;
    const Link& link(int item) const;
    std::optional<AssetKind> assetKind() const;
    /// 1 if the list of palettes ends with Automatic.
    int automaticItems() const;

    const Context& context_;
    Page page_;
    bool hasPausedGame_;
};

/// Where Back leads from `page`.
Page parentOf(Page page);

} // namespace brick::snake
