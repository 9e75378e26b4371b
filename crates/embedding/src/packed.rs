//! Long lists of numbers in model files: deflated, in Base64. Use it as `#[serde(with)]`.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytemuck::Pod;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

/// No list unpacks to more bytes than this.
const MAX_BYTES: u64 = 1 << 32;

/// Where a number in memory has its bytes, from the lowest up.
fn byte_order<T>() -> impl Iterator<Item = usize> {
    (0..size_of::<T>())
        .map(|byte| if cfg!(target_endian = "little") { byte } else { size_of::<T>() - 1 - byte })
}

/// Writes one string: the lowest byte of each number, then the next, and so on.
pub fn serialize<T: Pod, S: serde::Serializer>(
    values: &[T],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let bytes: &[u8] = bytemuck::cast_slice(values);
    let planes: Vec<u8> = byte_order::<T>()
        .flat_map(|byte| bytes.iter().skip(byte).step_by(size_of::<T>()))
        .copied()
        .collect();
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    let deflated = encoder.write_all(&planes).and_then(|()| encoder.finish());
    serializer.serialize_str(&STANDARD.encode(deflated.map_err(serde::ser::Error::custom)?))
}

/// Reads what [`serialize`] wrote.
pub fn deserialize<'de, T: Pod, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    use serde::de::{Deserialize, Error};
    let deflated = STANDARD.decode(String::deserialize(deserializer)?).map_err(Error::custom)?;
    let mut planes = Vec::new();
    ZlibDecoder::new(&deflated[..])
        .take(MAX_BYTES)
        .read_to_end(&mut planes)
        .map_err(Error::custom)?;
    if !planes.len().is_multiple_of(size_of::<T>()) || planes.len() as u64 == MAX_BYTES {
        return Err(Error::custom("a packed list is cut short"));
    }
    let mut values = vec![T::zeroed(); planes.len() / size_of::<T>()];
    for (byte, plane) in byte_order::<T>().zip(planes.chunks(values.len().max(1))) {
        let bytes = bytemuck::cast_slice_mut::<T, u8>(&mut values).iter_mut().skip(byte);
        bytes.step_by(size_of::<T>()).zip(plane).for_each(|(byte, saved)| *byte = *saved);
    }
    Ok(values)
}
