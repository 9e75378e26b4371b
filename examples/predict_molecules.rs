//! From SMILES to a probability, a number with an interval, and the atoms behind them.
//!
//! `cargo run --release --example predict_molecules`

use graphent::molecules::from_smiles;
use graphent::prelude::*;

/// Made-up data: an end group, its class, and what it adds to a made-up property.
const ENDS: [(&str, &str, f64); 4] =
    [("O", "polar", -1.5), ("N", "polar", -1.0), ("Cl", "greasy", 0.5), ("C", "greasy", 0.0)];

fn main() -> graphent::Result<()> {
    let mut records = Vec::new();
    for length in 2..16 {
        for (end, class, shift) in ENDS {
            let smiles = "C".repeat(length) + end;
            let record = Record::new(&smiles, from_smiles(&smiles)?).with_class(class);
            records.push(record.with_value(0.5 * length as f64 + shift)?);
        }
    }
    let (known, new) = (Collection::new(records)?, from_smiles("CC(C)CCCO")?);

    let classifier = Trainer::auto().fit_collection(&known)?;
    let answer = &classifier.predictions([&new])?[0];
    println!("{}, with probability {:.2?}", answer.class(), answer.probability(answer.class()));

    let regressor = Trainer::auto().fit_collection_values(&known)?;
    let estimate = regressor.predictions([&new])?[0];
    println!("{:.2}, and 90% of the time within {:.2?}", estimate.value(), estimate.interval());

    let why = classifier.explain(&new)?;
    for (atom, contribution) in
        new.labels().iter().flat_map(|atoms| atoms.iter()).zip(why.contributions())
    {
        println!("{atom:8} {contribution:+.2}");
    }
    println!(
        "most like {:?}",
        why.similar().iter().filter_map(|each| each.name()).collect::<Vec<_>>()
    );
    Ok(())
}
