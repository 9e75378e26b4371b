//! Embeds graphs from three random models, and draws their first two principal components.
//!
//! `cargo run --release --example embed_and_plot [OUT.svg]`

use graphent::data::{ErdosRenyi, ScaleFree, SmallWorld};
use graphent::prelude::*;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut graphs, mut classes) = (Vec::new(), Vec::new());
    for seed in 0..60 {
        let nodes = 60 + seed as usize;
        graphs.push(ErdosRenyi::new().nodes(nodes).seed(seed).generate()?);
        graphs.push(SmallWorld::new().nodes(nodes).seed(seed).generate()?);
        graphs.push(ScaleFree::new().nodes(nodes).seed(seed).generate()?);
        classes.extend(["Erdős-Rényi", "small-world", "scale-free"]);
    }

    let rows = embedding::embed(&graphs)?;
    let points = Pca::new(2).fit(&rows)?.transform(&rows)?;
    let svg = plot::Scatter::new(&points)
        .classes(classes)
        .title("Random graphs of 60 to 119 nodes and equal mean degree")
        .x_label("principal component 1")
        .y_label("principal component 2")
        .to_svg()?;

    let path =
        std::env::args_os().nth(1).map_or(std::env::temp_dir().join("embedding.svg"), Into::into);
    std::fs::write(&path, svg)?;
    println!("{} graphs, {} columns; plot in {}", rows.nrows(), rows.ncols(), path.display());
    Ok(())
}
