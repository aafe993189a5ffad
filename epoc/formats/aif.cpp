#include "epoc/formats/aif.hpp"

#include <algorithm>

#include "epoc/formats/uids.hpp"

namespace clamshell::epoc {
namespace {

constexpr std::size_t aif_header_size = checked_uids_size + 4;
constexpr std::size_t bitmap_header_size = 40;
constexpr std::size_t max_caption_length = 63;

constexpr Colour behind_the_mask{0xFFF};

/// A bitmap's rows, each padded to a word, as a list of the units that its compression counts.
using Units = std::vector<std::uint16_t>;

struct Encoding {
    std::uint32_t bits_per_pixel;
    std::uint32_t compression;
    int pixels_per_word;
    int units_per_word;

    std::size_t units_per_row(int width) const {
        const std::size_t words = (width + pixels_per_word - 1) / pixels_per_word;
        return words * units_per_word;
    }
};

/// A unit is a pixel.
constexpr Encoding colour_runs{12, 2, 2, 2};
/// A unit is a byte of eight pixels, the leftmost in bit 0. A set bit is transparent.
constexpr Encoding mask_runs{1, 1, 32, 4};

constexpr Check check_aif{"the AIF "};

void require_sensible(Size size) {
    check_aif(std::min(size.width, size.height) > 0 && std::max(size.width, size.height) <= max_icon_side,
              "has an icon that is empty or has a side above " + std::to_string(max_icon_side) + " pixels");
}

void write_bitmap(ByteWriter& out, Size size, const Encoding& encoding, const Units& units) {
    const bool is_colour = encoding.bits_per_pixel == colour_runs.bits_per_pixel;
    const std::size_t longest_run = is_colour ? 16 : 128;
    ByteWriter runs;
    for (std::size_t start = 0, length = 0; start < units.size(); start += length) {
        length = 1;
        while (length < longest_run && start + length < units.size() &&
               units[start + length] == units[start]) {
            ++length;
        }
        if (is_colour) {
            runs.u16((length - 1) << 12 | units[start]);
        } else {
            runs.u8(length - 1).u8(units[start]);
        }
    }
    const auto twips = [](int pixels) { return pixels * 31 / 16; };
    out.u32(bitmap_header_size + runs.size()).u32(bitmap_header_size);
    out.u32(size.width).u32(size.height).u32(twips(size.width)).u32(twips(size.height));
    out.u32(encoding.bits_per_pixel).u32(is_colour ? 1 : 0).u32(0).u32(encoding.compression);
    out.append(runs.bytes());
}

void write_icon(ByteWriter& out, const Icon& icon) {
    const auto [width, height] = icon.size;
    require_sensible(icon.size);
    check_aif(std::ssize(icon.pixels) == width * height, "has an icon with pixels missing");
    const std::size_t colour_stride = colour_runs.units_per_row(width);
    const std::size_t mask_stride = mask_runs.units_per_row(width);
    Units colours(colour_stride * height, static_cast<std::uint16_t>(behind_the_mask));
    Units mask(mask_stride * height, 0xFF);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (const std::optional<Colour> colour = icon.pixels[y * width + x]) {
                check_aif(*colour <= Colour{0xFFF}, "has a colour of more than 12 bits");
                colours[y * colour_stride + x] = static_cast<std::uint16_t>(*colour);
                mask[y * mask_stride + x / 8] ^= static_cast<std::uint16_t>(1 << x % 8);
            }
        }
    }
    write_bitmap(out, icon.size, colour_runs, colours);
    write_bitmap(out, icon.size, mask_runs, mask);
}

void read_colour_run(ByteReader& in, Units& units) {
    const std::uint16_t run = in.u16();
    units.insert(units.end(), (run >> 12) + 1, run & 0xFFF);
}

void read_mask_run(ByteReader& in, Units& units) {
    if (const std::uint8_t count = in.u8(); count < 128) {
        units.insert(units.end(), count + 1, in.u8());
    } else {
        const ByteView literal = in.take(256 - count);
        units.insert(units.end(), literal.begin(), literal.end());
    }
}

struct Bitmap {
    Size size;
    Units units;
};

Bitmap read_bitmap(ByteReader& file, const Encoding& encoding) {
    ByteReader in(file.take(file.u32() - 4), "an AIF bitmap");
    check_aif(in.u32() == bitmap_header_size, "has a bitmap with an unknown header");
    Bitmap bitmap{{static_cast<int>(in.u32()), static_cast<int>(in.u32())}, {}};
    require_sensible(bitmap.size);
    in.skip(8);  // Its size in twips
    check_aif(in.u32() == encoding.bits_per_pixel, "has an icon that is not 12-bit with a 1-bit mask");
    in.skip(8);  // Colour flag and palette
    check_aif(in.u32() == encoding.compression, "has a bitmap that is not run-length encoded");
    const auto read_run = encoding.compression == colour_runs.compression ? read_colour_run : read_mask_run;
    while (bitmap.units.size() < encoding.units_per_row(bitmap.size.width) * bitmap.size.height) {
        read_run(in, bitmap.units);
    }
    return bitmap;
}

Icon read_icon(ByteReader in) {
    const Bitmap colours = read_bitmap(in, colour_runs);
    const Bitmap mask = read_bitmap(in, mask_runs);
    check_aif(colours.size == mask.size, "has an icon whose mask is of another size");
    const auto [width, height] = colours.size;
    Icon icon{colours.size, {}};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const bool transparent =
                (mask.units[y * mask_runs.units_per_row(width) + x / 8] >> x % 8 & 1) != 0;
            const Colour colour{colours.units[y * colour_runs.units_per_row(width) + x]};
            icon.pixels.push_back(transparent ? std::nullopt : std::optional(colour));
        }
    }
    return icon;
}

std::string read_caption(ByteReader in) {
    std::string caption;
    for (const std::uint8_t character : in.take(in.u8() / 4)) {
        caption += printable(character);
    }
    return caption;
}

}  // namespace

Aif read_aif(ByteView file) {
    require_at_most(file.size(), max_aif_size, "the AIF");
    const Uids uids = uids_of(file);
    if (uids.uid1 != uid::direct_file_store || uids.uid2 != uid::aif) {
        throw FormatError("not an AIF: it does not open with the UIDs of one");
    }
    verify_uid_checksum(file, "the AIF");

    Aif aif;
    aif.uid = uids.uid3;
    ByteReader table(file, "the AIF table", ByteReader(file, "the AIF header", checked_uids_size).u32());
    ByteReader captions(table.take(table.u8() / 2 * std::size_t{6}), "the AIF table");
    if (!captions.at_end()) {
        aif.caption = read_caption({file, "the AIF caption", captions.u32()});
    }
    for (int left = table.u8() / 2; left > 0; --left) {
        aif.icons.push_back(read_icon({file, "an AIF icon", table.u32()}));
        table.skip(2);  // Its width again
    }
    return aif;
}

Bytes write_aif(const Aif& aif) {
    require_at_most(aif.caption.size(), max_caption_length, "the AIF caption");
    // The store writes a small count doubled, and a text's length doubled twice.
    ByteWriter body;
    ByteWriter icon_table;
    icon_table.u8(2 * aif.icons.size());
    for (const Icon& icon : aif.icons) {
        icon_table.u32(aif_header_size + body.size());
        write_icon(body, icon);
        icon_table.u16(icon.size.width);
    }
    const std::size_t caption_at = aif_header_size + body.size();
    body.u8(4 * aif.caption.size()).append(aif.caption);

    ByteWriter out;
    write_checked_uids(out, {uid::direct_file_store, uid::aif, aif.uid});
    out.u32(aif_header_size + body.size()).append(body.bytes());
    out.u8(2).u32(caption_at).u16(uk_english).append(icon_table.bytes());
    out.u32(1).u32(0).u32(0).u32(0);  // Version 1; not embeddable, makes no documents, not hidden
    require_at_most(out.size(), max_aif_size, "the AIF");
    return out.bytes();
}

}  // namespace clamshell::epoc
