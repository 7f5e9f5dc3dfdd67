#pragma once

#include "core/model/map.h"
#include "core/text/text.h"
#include "ui/qt/theme/roles.h"

#include <QAbstractListModel>

namespace snake::qt {

/// What a GalleryView shows of one map besides its picture.
struct MapCard {
    Text name;
    Text caption;            ///< One short line.
    Role tone = Role::Muted; ///< Of the caption: that, Accent, Warning or Error.
    bool isBroken = false;
    std::optional<int> stars{}; ///< Those earned, for a level.
};

/// A list of maps for a GalleryView. A row's cells change only when the model is reset or its rows
/// are moved.
class CardModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] virtual MapCard cardAt(const QModelIndex& index) const = 0;

    /// More than the card has room for.
    [[nodiscard]] virtual Text detailsAt(const QModelIndex& index) const = 0;

    /// Null for a broken map, and for one not yet in memory: that is read next, and dataChanged()
    /// follows.
    [[nodiscard]] virtual const Map* mapAt(const QModelIndex& index) = 0;

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
};

} // namespace snake::qt
