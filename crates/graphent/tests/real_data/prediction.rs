use graphent::prelude::*;

use crate::data_path;

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn solubility_is_predicted_from_smiles_and_survives_saving() -> graphent::Result<()> {
    let read = |part| {
        Reader::new().value_column("y").read(data_path(&format!("data/molecules/esol/{part}.csv")))
    };
    let (train, new) = (read("train")?, read("valid")?);
    let regressor = Trainer::new().fit_collection_values(&train)?;
    let predicted = regressor.predict(&new)?;
    let squares: f64 = predicted.iter().zip(new.values()?).map(|(a, b)| (a - b).powi(2)).sum();
    assert!((squares / new.len() as f64).sqrt() < 1.05);

    let text = regressor.to_json()?;
    assert!(text.len() < 2500 * train.len(), "{} bytes", text.len());
    assert_eq!(learn::Regressor::from_json(&text)?.predict(&new)?, predicted);
    Ok(())
}
