#pragma once

#include "ui/qt/theme/theme.h"

#include <QHashFunctions>
#include <QImage>

#include <type_traits>
#include <unordered_map>

namespace snake::qt {

/// Keeps the pictures that `paintSprite(look, side, theme)` gives, for one side and theme at a
/// time.
template <typename Look>
class SpriteCache {
public:
    /// Valid until the next call.
    [[nodiscard]] const QImage& sprite(const Look& look, int side, const Theme& theme)
    {
        if (side != m_side || &theme != m_theme || m_bytes > kMaxBytes) {
            m_sprites.clear();
            m_side = side;
            m_theme = &theme;
            m_bytes = 0;
        }
        const auto [entry, isNew] = m_sprites.try_emplace(look);
        if (isNew) {
            entry->second = paintSprite(look, side, theme);
            m_bytes += entry->second.sizeInBytes();
        }
        return entry->second;
    }

private:
    static constexpr qsizetype kMaxBytes = qsizetype{4} * 1024 * 1024;

    struct Hash {
        static_assert(std::has_unique_object_representations_v<Look>, "its bytes are hashed");

        std::size_t operator()(const Look& look) const { return qHashBits(&look, sizeof look); }
    };

    std::unordered_map<Look, QImage, Hash> m_sprites;
    const Theme* m_theme = nullptr;
    int m_side = 0;
    qsizetype m_bytes = 0;
};

} // namespace snake::qt
